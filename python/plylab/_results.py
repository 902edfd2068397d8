"""What the three functions return."""

from __future__ import annotations

import html
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any


def saved(text: str, path: str | os.PathLike[str] | None) -> str:
    if path is not None:
        Path(path).write_bytes(text.encode())
    return text


class Results:
    """The summary of a run. A notebook shows it as a table and a chart."""

    def __init__(self, written: dict[str, str]) -> None:
        self._written = written
        self.rows: list[dict[str, Any]] = json.loads(written["json"])
        """A dictionary for each cell, with the columns of the CSV. An empty figure is None."""

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The CSV that the command writes. With a path, it is also saved."""
        return saved(self._written["csv"], path)

    def to_svg(self, path: str | os.PathLike[str] | None = None) -> str:
        """The chart. With a path, it is also saved."""
        return saved(self._written["svg"], path)

    def to_pandas(self) -> Any:
        """The rows as a `pandas.DataFrame`. Only this method needs pandas."""
        import pandas  # type: ignore[import-untyped, import-not-found, unused-ignore]

        return pandas.DataFrame(self.rows)

    def __repr__(self) -> str:
        return self._written["text"]

    def _repr_html_(self) -> str:
        return self._written["html"]


@dataclass(frozen=True)
class Answer:
    """What the search of one position found."""

    value: float
    """For the side to move."""
    move: Any
    """One of the game's own moves that earns the value. A finished game has None."""
    leaves: int
    nodes: int


class Lesson:
    """One search, step by step. A notebook shows it as the stepper."""

    def __init__(self, search: dict[str, Any], page: str) -> None:
        self._page = page
        self.json = search
        """All that `plylab trace --format json` writes."""
        # JSON has an infinite value as a word.
        value = search["value"]
        self.value: float = float(value) if isinstance(value, str) else value
        self.steps: list[dict[str, Any]] = search["steps"]

    def to_html(self, path: str | os.PathLike[str] | None = None) -> str:
        """The stepper as a page of its own. With a path, it is also saved."""
        return saved(self._page, path)

    def __repr__(self) -> str:
        return f"<Lesson: {len(self.steps):,} steps. {self.steps[-1]['text']}>"

    def _repr_html_(self) -> str:
        # In a frame, the page's keys and styles stay apart from the notebook's.
        return (
            f'<iframe sandbox="allow-scripts" title="The search, step by step" '
            f'srcdoc="{html.escape(self._page)}" '
            'style="width: 100%; height: 640px; border: 0; background: white"></iframe>'
        )
