"""What goes wrong in a user's code is said, and the interpreter lives on."""

import gc
import math
import random
import signal
import threading
import traceback
import weakref
from collections import defaultdict

import pytest
from games import Board, Mancala, Noughts

import plylab

CALLS = [plylab.search, plylab.trace, lambda game, **settings: plylab.run(game=game, **settings)]


def noughts_with(**methods):
    return type("Faulty", (Noughts,), methods)()


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("name", ["actions", "result", "terminal_test", "utility", "to_move"])
def test_an_exception_comes_back_as_itself_with_its_traceback(call, name, capfd):
    mine, calls = KeyError("mine"), []

    def fails_in_the_end(*arguments):
        calls.append(1)
        if len(calls) >= 50:
            raise mine
        return getattr(Noughts, name)(*arguments)

    with pytest.raises(KeyError) as caught:
        call(noughts_with(**{name: fails_in_the_end}))
    assert caught.value is mine and len(calls) == 50
    assert traceback.extract_tb(mine.__traceback__)[-1].name == "fails_in_the_end"
    assert capfd.readouterr().err == ""


def in_place(self, state, move):
    state.marks[move] = state.to_move
    return Board(state.marks, "O" if state.to_move == "X" else "X")


def by_dice(self, state, move):
    return Noughts.result(self, state, random.choice(self.actions(state)))


FAULTS = [
    ({"utility": lambda *_: math.nan}, {}, "`utility` must return a number other than NaN"),
    ({}, {"depth": 2, "evaluate": lambda _: math.nan}, "`evaluate` must return a number"),
    ({}, {"depth": 2, "evaluate": lambda _: None}, "returned None"),
    ({}, {"heuristics": {"mine": lambda *_: math.nan}}, "`mine` must return a number"),
    ({"terminal_test": lambda *_: False}, {}, "not over, but it has no moves"),
    ({"actions": lambda *_: None}, {}, "not over, but it has no moves"),
    ({"result": in_place, "initial": Board({}, "X")}, {}, "changed the state"),
    ({"result": lambda *_: None}, {}, "returned None"),
    ({"result": lambda _, state, move: state}, {}, "may never end"),
    ({"result": by_dice}, {}, "chance"),
    ({"chances": lambda *_: [1, 2]}, {}, "chance"),
    ({"to_move": lambda _, state: len(state.marks) % 3}, {}, "takes two"),
    ({"utility": None}, {}, "no method `utility`"),
    ({}, {"table_cutoffs": True}, r"key\(state\)"),
    ({}, {"order": "hash", "depth": 3}, r"key\(state\)"),
    ({"actions": lambda *_: [[1], [2]]}, {"order": "killer"}, "moves that can be hashed"),
    ({}, {"order": "eval"}, r"evaluate\(state\)"),
    ({}, {"order": "kiler"}, "the nearest is `killer`"),
    ({}, {"dept": 3}, "depth"),
    ({}, {"order": len}, "a function needs a name"),
    ({}, {"eval_fn": 1}, "use evaluate="),
    ({}, {"heuristics": [len]}, "names and functions"),
]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("methods, settings, cause", FAULTS)
def test_a_fault_is_named(call, methods, settings, cause):
    game = noughts_with(**methods)
    game.initial = Board({}, "X")
    with pytest.raises(plylab.Error, match=cause):
        call(game, **settings)


def test_reading_a_defaultdict_is_no_change():
    def result(self, state, move):
        assert state.marks[-1 - move] is None
        marks = {square: mark for square, mark in state.marks.items() if mark}
        after = Noughts.result(self, Board(marks, state.to_move), move)
        return Board(defaultdict(type(None), after.marks), after.to_move)

    game = noughts_with(result=result, initial=Board(defaultdict(type(None)), "X"))
    assert plylab.search(game, depth=2, evaluate=lambda _: 0).value == 0


def test_one_who_reads_only_the_headline_is_told_that_there_was_no_evaluation():
    with pytest.warns(UserWarning, match="every order looks good"):
        plylab.run(game=Noughts(), depth=3)


class Endless(Mancala):
    def is_terminal(self, state):
        return False

    def actions(self, state):
        return range(20)

    def result(self, state, move):
        return state[0], 1 - state[1]


@pytest.mark.parametrize(
    "work",
    [
        lambda: plylab.run(depth=14, order="random", full=True),
        lambda: plylab.search("connect4", full=True),
        lambda: plylab.search(Endless(), depth=40, evaluate=lambda _: 0, full=True),
    ],
)
def test_ctrl_c_stops_a_search_that_would_take_years(work):
    # A shell starts its background jobs with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("fails", [False, True])
def test_no_state_outlives_its_search(call, fails):
    class Token:
        pass

    alive = weakref.WeakSet()

    class Counted(Mancala):
        def result(self, state, move):
            if fails and len(alive) > 5:
                raise RuntimeError
            alive.add(token := Token())
            return (*super().result(state[:2], move), token)

        def actions(self, state):
            return super().actions(state[:2])

    try:
        kept = call(Counted(), depth=6, evaluate=lambda _: 0, order="hash+history")
        assert kept and not fails
    except RuntimeError:
        assert fails
    gc.collect()
    assert not alive


def test_a_search_may_run_inside_another_and_beside_another():
    def evaluate(state):
        return plylab.search(Mancala(), state).value

    def work():
        found.append(plylab.search(Mancala(), depth=3, evaluate=evaluate).value)

    found = []
    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [plylab.search(Mancala()).value] * 3
