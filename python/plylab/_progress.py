"""A line of progress on standard error, in a terminal or a notebook."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.25


@contextmanager
def reporter(progress: bool | Callable[[str], None] | None) -> Iterator[Callable[[str], None]]:
    """Gives the function that takes each line, and wipes the last line afterwards."""
    if callable(progress):
        yield progress
        return
    if progress is None:
        progress = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    due, width = time.monotonic() + QUIET_SECONDS, 0

    def report(line: str) -> None:
        nonlocal due, width
        if progress and time.monotonic() >= due:
            due, width = time.monotonic() + REDRAW_SECONDS, max(width, len(line))
            print("\r" + line.ljust(width), end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if width:
            print("\r" + " " * width + "\r", end="", file=sys.stderr, flush=True)
