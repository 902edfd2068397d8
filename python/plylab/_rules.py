"""Brings a game in the style of aima-python or of easyAI into the one shape that the search calls."""

from __future__ import annotations

import copy
import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from ._checks import checked
from ._native import Error

Evaluation = Callable[[Any], float]
Heuristic = Callable[[Any, Any], float]
Key = Callable[[Any], Any]


@dataclass
class Rules:
    """The search reads these attributes by name."""

    starts: list[Any]
    actions: Callable[[Any], Iterable[Any]]
    result: Callable[[Any, Any], Any]
    checked_result: Callable[[Any, Any], Any]
    is_over: Callable[[Any], Any]
    utility: Callable[[Any, Any], float]
    to_move: Callable[[Any], Any]
    evaluate: Evaluation | None
    key: Key | None
    name: str = ""
    has_move_ids: bool = False
    heuristics: list[tuple[str, Heuristic]] = field(default_factory=list)


def method(game: Any, *names: str) -> Any:
    """The first of these methods that the game has, or None."""
    return next((own for name in names if callable(own := getattr(game, name, None))), None)


def is_hashed_by_value(thing: Any) -> bool:
    """An object that is hashed by its address equals no other, so it would never be met again."""
    try:
        hash(thing)
    except TypeError:
        return False
    return thing is None or inspect.getattr_static(thing, "__hash__") is not object.__hash__


def of_aima(game: Any, starts: list[Any] | None, evaluate: Evaluation | None) -> Rules:
    needed = [("actions",), ("result",), ("terminal_test", "is_terminal"), ("utility",)]
    actions, result, is_over, utility = methods = [method(game, *names) for names in needed]
    if None in methods:
        raise Error(
            f"the game has no method `{needed[methods.index(None)][0]}`; a game has `initial`, "
            "`actions`, `result`, `terminal_test`, `utility` and `to_move`, or else easyAI's "
            "`possible_moves`, `make_move` and `is_over`"
        )
    if starts is None and not hasattr(game, "initial"):
        raise Error("the game has no `initial` state; give it one, or give the state to search")
    starts = [game.initial] if starts is None else starts
    to_move = method(game, "to_move")
    if to_move is None and not hasattr(starts[0], "to_move"):
        raise Error("the game does not say whose turn it is; give it a method `to_move(state)`")
    key = method(game, "key")
    if key is None and is_hashed_by_value(starts[0]):
        key = itself
    return Rules(
        starts,
        actions,
        result,
        checked(result, "result"),
        is_over,
        utility,
        to_move or attrgetter("to_move"),
        evaluate,
        key,
    )


def itself(state: Any) -> Any:
    return state


def lose_or_draw(state: Any) -> float:
    return -1 if state.lose() else 0


def of_easy_ai(game: Any, starts: list[Any] | None, evaluate: Evaluation | None) -> Rules:
    """There the game is its own state, and a move changes it, so each move is made in a copy."""
    kind = type(game)
    # Before version 2 of easyAI, the player to move was `nplayer`.
    to_move = attrgetter("current_player" if hasattr(game, "current_player") else "nplayer")
    copied = method(kind, "copy") or copy.deepcopy
    # Each of these is for the player to move.
    evaluate, scoring = evaluate or method(kind, "scoring"), method(kind, "scoring") or evaluate
    if scoring is None and method(kind, "lose"):
        scoring = lose_or_draw
    if scoring is None:
        raise Error("the game has no `scoring`; give it one, or give a function `evaluate(state)`")

    def result(state: Any, move: Any) -> Any:
        after = copied(state)
        after.make_move(move)
        after.switch_player()
        return after

    def utility(state: Any, player: Any) -> float:
        return scoring(state) if to_move(state) == player else -scoring(state)

    return Rules(
        # The game's own methods may write notes into it, and the user's object is not ours to change.
        [copied(start) for start in starts or [game]],
        kind.possible_moves,
        result,
        checked(result, "copy"),
        kind.is_over,
        utility,
        to_move,
        evaluate,
        method(kind, "ttentry"),
    )


def made(game: Any) -> Any:
    """A class or a function stands for the game that it makes."""
    if isinstance(game, type) and hasattr(game, "possible_moves"):
        return game([SimpleNamespace(name="1"), SimpleNamespace(name="2")])
    is_a_game = method(game, "actions", "possible_moves") and not isinstance(game, type)
    return game() if callable(game) and not is_a_game else game


def rules_of(
    game: Any,
    starts: list[Any] | None = None,
    evaluate: Evaluation | None = None,
    heuristics: Mapping[str, Heuristic] | None = None,
    key: Key | None = None,
) -> Rules:
    game = made(game)
    if method(game, "chances"):
        raise Error(
            "the game has `chances`, and plylab does not search games of chance; "
            "type a small tree with chance nodes for `plylab.trace`"
        )
    if starts == []:
        raise Error("positions: the list is empty; give at least one state")
    if evaluate is not None and not callable(evaluate):
        raise Error("evaluate: give a function that takes a state")
    rules = (of_easy_ai if method(game, "possible_moves") else of_aima)(game, starts, evaluate)
    rules.name = type(game).__name__
    rules.key = key or rules.key
    rules.heuristics = checked_heuristics({} if heuristics is None else heuristics)

    # The first undecided position stands for the whole game.
    start = next((own for own in rules.starts if not rules.is_over(own)), None)
    moves = None if start is None else rules.actions(start)
    rules.has_move_ids = moves is None or all(is_hashed_by_value(move) for move in moves)
    if rules.key is not None and not is_hashed_by_value(rules.key(rules.starts[0])):
        rules.key = None
    return rules


def checked_heuristics(heuristics: Mapping[str, Heuristic]) -> list[tuple[str, Heuristic]]:
    if not isinstance(heuristics, Mapping) or not all(map(callable, heuristics.values())):
        raise Error('heuristics: give names and functions, as in {"corners": corners}')
    for name in heuristics:
        if not re.fullmatch(r"[^\W\d][\w-]*", str(name)):
            raise Error(f"heuristics: {name!r} cannot stand in an order; use letters, digits and _")
    return list(heuristics.items())
