"""A game-tree search, to be tested with `plylab judge FLAGS -- python3 search.py`.

Your assignment gives the FLAGS. With none, the search is alpha-beta, it tries the
children from left to right, and it cuts when a value equals the bound.

Each line of input is one tree in JSON. An inner node is a list of its children,
and a leaf is an object such as {"id": 0, "value": 3}. Leaves can be at any depth,
and their values lie between -1,000,000 and 1,000,000.

Standard output is for the answers. To see what your search is doing, use
print(..., file=sys.stderr).
"""

import json
import sys
from collections.abc import Sequence
from typing import TypedDict, Union


class Leaf(TypedDict):
    id: int
    value: float


Node = Union[Leaf, list["Node"]]
Answer = Union[tuple[float, int], float]


def evaluate(leaf: Leaf, visited: list[int]) -> float:
    """Gives the value of a leaf, and records that the search looked at it."""
    visited.append(leaf["id"])
    return leaf["value"]


def search(root: Node, visited: list[int]) -> Answer:
    """Gives the value of the root for MAX, who moves first in most courses, and the move.

    The move is the place of the root's best child, counted from 0. If no move is
    asked for, the value alone will do.

    A node is an inner one if isinstance(node, list). Read a leaf only through
    evaluate, and only if your search needs it.
    """
    raise NotImplementedError("write your search here")


def main() -> None:
    for line in sys.stdin:
        visited: list[int] = []
        found = search(json.loads(line), visited)
        value, move = found if isinstance(found, Sequence) else (found, None)
        print(json.dumps({"value": value, "visited": visited, "move": move}), flush=True)


if __name__ == "__main__":
    main()
