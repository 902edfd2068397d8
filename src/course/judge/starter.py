"""Alpha-beta search, to be tested with `plylab judge -- python3 search.py`.

Each line of input is one tree in JSON. An inner node is a list of its children,
and a leaf is an object such as {"id": 0, "value": 3}. Leaves can be at any depth,
and their values lie between -1,000,000 and 1,000,000.

Standard output is for the answers alone. To see what your search is doing, use
print(..., file=sys.stderr).
"""

import json
import sys
from typing import TypedDict, Union


class Leaf(TypedDict):
    id: int
    value: float


Node = Union[Leaf, list["Node"]]


def evaluate(leaf: Leaf, visited: list[int]) -> float:
    """Gives the value of a leaf, and records that the search looked at it."""
    visited.append(leaf["id"])
    return leaf["value"]


def search(root: Node, visited: list[int]) -> float:
    """Gives the value of the root for MAX, who moves first in most courses.

    A node is an inner one if isinstance(node, list). Read a leaf only through
    evaluate, and only if your search needs it.
    """
    raise NotImplementedError("write your search here")


def main() -> None:
    for line in sys.stdin:
        visited: list[int] = []
        value = search(json.loads(line), visited)
        print(json.dumps({"value": value, "visited": visited}), flush=True)


if __name__ == "__main__":
    main()
