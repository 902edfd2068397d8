"""Writes keyword arguments as the command's flags are typed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._native import Error

# What people write, and what they mean.
MISNOMERS = {
    "heuristic": "heuristics={name: function}",
    "eval": "evaluate=",
    "eval_fn": "evaluate=",
    "evaluation": "evaluate=",
    "scoring": "evaluate=",
    "max_depth": "depth=",
    "raw": "plylab.search for one position, or the command's --raw",
}


def text_of(value: Any, joint: str = ",") -> str:
    if callable(value):
        raise Error('a function needs a name, as in heuristics={"mine": f}, order="mine+killer"')
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, (str, os.PathLike)):
        return str(os.fspath(value))
    # A range may be far too long to spell out, and is then refused by its ends.
    if isinstance(value, range) and value.step > 0 and value:
        return f"{value[0]}..{value[-1]}" + ("" if value.step == 1 else f"by{value.step}")
    if isinstance(value, Iterable):
        return joint.join(text_of(own) for own in value)
    return str(value)


def flags_of(settings: Mapping[str, Any]) -> list[tuple[str, str]]:
    """A setting that is None is left at its default."""
    for name in MISNOMERS.keys() & settings.keys():
        raise Error(f"there is no setting `{name}`; use {MISNOMERS[name]}")
    return [
        (name.replace("_", "-"), text_of(value, ";" if name == "without" else ","))
        for name, value in settings.items()
        if value is not None
    ]
