"""A laboratory for move ordering in game-tree search.

`run` compares orderings over many positions, `search` answers for one, and `trace` explains a
search step by step. Each takes your own game, in the style of aima-python or of easyAI.
"""

from ._api import run, search, trace
from ._native import VERSION as __version__
from ._native import Error
from ._results import Answer, Lesson, Results

__all__ = ["Answer", "Error", "Lesson", "Results", "__version__", "run", "search", "trace"]
