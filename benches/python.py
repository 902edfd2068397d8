"""Times plylab against aima-python's own alpha-beta, on the same game objects, by turns in one run.

PYTHONPATH=FOLDER_OF_AIMA_PYTHON python benches/python.py
"""

from __future__ import annotations

import importlib
import resource
import signal
import statistics
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import plylab

ROUNDS = 41
aima = importlib.import_module("aima.games")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    ratios = sorted(seconds(ours) / seconds(theirs) for _ in range(ROUNDS))
    low, median, high = statistics.quantiles(ratios)
    print(f"{name}: {median:.2f} ({low:.2f}-{high:.2f}) of the time")


def seconds_to_stop(work: Callable[[], object]) -> float:
    """From Ctrl-C until it is raised."""
    start = time.perf_counter() + 1
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    try:
        work()
    except KeyboardInterrupt:
        return time.perf_counter() - start
    raise AssertionError("the search ended by itself")


def peak_memory_after(runs: int, work: Callable[[], object]) -> int:
    for _ in range(runs):
        work()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> None:
    noughts, connect4 = aima.TicTacToe(), aima.ConnectFour()
    theirs = partial(aima.alpha_beta_search, noughts.initial, noughts)
    compare("TicTacToe", partial(plylab.search, noughts), theirs)

    # The cheapest evaluation leaves the most time to the search itself. Theirs is for X, and ours for the mover.
    evaluated = [0]

    def for_x(state: Any) -> Any:
        evaluated[0] += 1
        return state.utility

    def guess(state: Any) -> Any:
        evaluated[0] += 1
        return 0

    # Its `d` leaves out the first ply.
    ours = partial(plylab.search, connect4, depth=8, evaluate=guess)
    theirs = partial(aima.alpha_beta_cutoff_search, connect4.initial, connect4, 7, None, for_x)
    theirs()
    print(f"ConnectFour's leaves: {evaluated[0]:,} in aima-python, and {ours().leaves:,} in plylab")
    compare("ConnectFour to depth 8", ours, theirs)

    small = partial(
        plylab.run, game=connect4, positions=3, depth=3, evaluate=guess, order="history"
    )
    early = peak_memory_after(100, small)
    print(
        f"Peak memory after 2,000 runs: {peak_memory_after(1900, small) / early:.3f} of that after 100"
    )

    built_in = partial(plylab.run, depth=14, order="random", full=True, progress=False)
    print(f"Ctrl-C in a built-in run: {seconds_to_stop(built_in):.3f} s")
    print(f"Ctrl-C in a Python game: {seconds_to_stop(partial(plylab.search, connect4)):.3f} s")


if __name__ == "__main__":
    main()
