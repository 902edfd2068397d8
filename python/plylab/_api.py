"""The three functions. They only translate: all searching and statistics happen in Rust."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import _native
from ._native import Error
from ._progress import reporter
from ._results import Answer, Lesson, Results
from ._rules import Evaluation, Heuristic, Key, Rules, rules_of
from ._settings import flags_of


def is_named(game: Any) -> bool:
    return game is None or isinstance(game, (str, os.PathLike))


def rules_if_own(game: Any, starts: list[Any] | None, **functions: Any) -> Rules | None:
    """A built-in game or a typed tree has no rules in Python, and so takes no functions."""
    if not is_named(game):
        return rules_of(game, starts, **functions)
    for name, given in functions.items():
        if given is not None:
            raise Error(f"{name}: it needs a game of your own, written in Python")
    return None


def warn_all(notes: list[str]) -> None:
    for note in notes:
        # The warning points at the user's own line.
        warnings.warn(note, stacklevel=3)


def call_of(rules: Rules, starts: list[Any] | None, evaluate: Any, settings: dict[str, Any]) -> str:
    """The call for a report. Dots stand for what only the user's own code can say."""
    given = [f"game={rules.name}(...)"]
    given += ["positions=[...]"] if starts else []
    given += ["evaluate=..."] if evaluate else []
    given += ["heuristics={...}"] if rules.heuristics else []
    given += [f"{name}={value!r}" for name, value in settings.items()]
    return f"plylab.run({', '.join(given)})"


def run(
    scenario: str | os.PathLike[str] | None = None,
    *,
    game: Any = None,
    positions: Any = None,
    evaluate: Evaluation | None = None,
    heuristics: Mapping[str, Heuristic] | None = None,
    key: Key | None = None,
    timing: bool = False,
    progress: bool | Callable[[str], None] | None = None,
    **settings: Any,
) -> Results:
    """Runs an experiment, as `plylab run` does.

    `game` is a built-in name or your own game. Your own takes a list of states as `positions`, or a
    number of them to draw by random play. `evaluate(state)` is for the side to move, and each of
    the `heuristics` takes a state and a move, and returns more for one that should come sooner.
    `timing` adds the seconds of each search. The `settings` are those of a scenario, with `_` for `-`.
    """
    if not is_named(scenario):
        raise Error("the first argument names a scenario; give your game as `game=...`")
    is_a_list = isinstance(positions, Iterable) and not isinstance(positions, str)
    if is_a_list and is_named(game):
        raise Error("positions: a built-in game takes a file, `built-in:NAME` or `given:POSITION`")
    if hasattr(positions, "_fields") or isinstance(positions, Mapping):
        raise Error("positions: that is one state; put it in a list")
    starts = list(positions) if is_a_list else None
    rules = rules_if_own(game, starts, evaluate=evaluate, heuristics=heuristics, key=key)
    if heuristics and scenario is None:
        settings.setdefault("order", ["natural", *heuristics])
    if not is_a_list and positions is not None:
        settings["positions"] = positions
    if rules and "trials" in settings:
        raise Error("trials: a game has one trial for each position; give `positions=20`")
    call = call_of(rules, starts, evaluate, settings) if rules else ""
    flags = flags_of({**settings, "game": None if rules else game})
    named = None if scenario is None else os.fspath(scenario)
    with reporter(progress) as report:
        written, notes = _native.run(named, flags, rules, call, timing, report)
    warn_all(notes)
    return Results(written)


def search(
    game: Any,
    state: Any = None,
    *,
    evaluate: Evaluation | None = None,
    heuristics: Mapping[str, Heuristic] | None = None,
    key: Key | None = None,
    **settings: Any,
) -> Answer:
    """Searches one state, by default the game's first. The arguments are those of `run`."""
    if "positions" in settings:
        raise Error("positions: `search` takes one state; use `plylab.run` for several")
    starts = None if state is None else [state]
    rules = rules_if_own(game, starts, evaluate=evaluate, heuristics=heuristics, key=key)
    if heuristics:
        settings.setdefault("order", "+".join(heuristics))
    if rules is None:
        settings.update(game=game, positions=f"given:{state or ''}")
    with reporter(None) as report:
        value, move, leaves, nodes, notes = _native.search(flags_of(settings), rules, report)
    warn_all(notes)
    return Answer(value, move, leaves, nodes)


def trace(
    tree_or_game: Any = None,
    state: Any = None,
    *,
    evaluate: Evaluation | None = None,
    heuristics: Mapping[str, Heuristic] | None = None,
    key: Key | None = None,
    **settings: Any,
) -> Lesson:
    """Records one search step by step, as `plylab trace` does.

    A tree is nested lists, text in any notation, a file or a built-in name. A built-in game
    is its name, with its `state` as text.
    """
    subject = settings.pop("game", None) if tree_or_game is None else tree_or_game
    if isinstance(subject, (list, tuple, dict)):
        subject = json.dumps(subject, default=as_plain_numbers)
    starts = None if state is None else [state]
    rules = rules_if_own(subject, starts, evaluate=evaluate, heuristics=heuristics, key=key)
    if heuristics:
        settings.setdefault("order", "+".join(heuristics))
    tree = []
    if rules is not None:
        settings["game"] = rules.name
    elif tree_or_game is None or subject in _native.GAMES:
        settings.update(game=subject, position=state or settings.get("position"))
    else:
        settings.update(position=state)
        tree = ["--", os.fspath(subject)]
    # This flag alone takes no value.
    arguments = ["--negamax"] if settings.pop("negamax", False) else []
    arguments += [f"--{name}={value}" for name, value in flags_of(settings)]
    written, page, notes = _native.trace(arguments + tree, rules)
    warn_all(notes)
    found = json.loads(written)
    if isinstance(found, list):
        raise Error("these settings make two searches; give each one value")
    if "steps" not in found:
        raise Error("the tree has an unknown leaf; give it a value with `unknown=...`")
    return Lesson(found, page)


def as_plain_numbers(leaf: Any) -> Any:
    """NumPy's numbers and arrays become Python's, and a fraction becomes its text."""
    return leaf.tolist() if hasattr(leaf, "tolist") else str(leaf)
