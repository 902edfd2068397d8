"""Looks for two faults that would give wrong counts and no error: a changed state, and chance."""

from __future__ import annotations

import io
import pickle
import random
from collections import defaultdict
from collections.abc import Callable
from types import FunctionType
from typing import Any

from ._native import Error

REPEATS = 8


class Fingerprinter(pickle.Pickler):
    """Its bytes are only ever compared, so they need not be readable again."""

    def reducer_override(self, value: Any) -> Any:
        # A class or a lambda that was made inside a function cannot be pickled.
        if isinstance(value, (type, FunctionType)) and value is not str:
            return str, (value.__qualname__,)
        # Merely reading a defaultdict adds to it.
        if isinstance(value, defaultdict) and value.default_factory is not None:
            usual = value.default_factory()
            return str, ([item for item in value.items() if item[1] != usual],)
        return NotImplemented


def fingerprint(state: Any) -> bytes | None:
    """All that a state holds, or None if that cannot be seen."""
    written = io.BytesIO()
    try:
        Fingerprinter(written).dump(state)
    except (TypeError, ValueError, RecursionError, pickle.PicklingError):
        return None
    return written.getvalue()


def checked(result: Callable[[Any, Any], Any], name: str) -> Callable[[Any, Any], Any]:
    """The function `result` with the checks around it. `name` is what the game calls it."""

    def checked_result(state: Any, move: Any) -> Any:
        before, dice = fingerprint(state), random.getstate()
        after = result(state, move)
        if fingerprint(state) != before:
            raise Error(
                f"`{name}` changed the state that it was given, for the move {move!r}; "
                "it must leave that as it is, and return a changed copy"
            )
        if after is None:
            raise Error(f"`{name}` returned None for the move {move!r}; return the next state")
        if random.getstate() != dice:
            outcomes = {fingerprint(result(state, move)) for _ in range(REPEATS)}
            if len(outcomes) > 1:
                raise Error(
                    f"the move {move!r} leads to a random state, and plylab does not search "
                    "games of chance; type a small tree with chance nodes for `plylab.trace`"
                )
        return after

    return checked_result
