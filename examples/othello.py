"""Othello, with a corner heuristic measured against killers and history.

python examples/othello.py
plylab tui --game examples/othello.py:Othello -d 4 --positions 20 --order natural,corners,killer
"""

from __future__ import annotations

from typing import NamedTuple

import plylab

SQUARES = [column + row for row in "12345678" for column in "abcdefgh"]
PASS = "pass"
CORNERS = {"a1": "b1 a2 b2", "h1": "g1 h2 g2", "a8": "b8 a7 b7", "h8": "g8 h7 g7"}
CORNER_BESIDE = {square: corner for corner, beside in CORNERS.items() for square in beside.split()}
# A finished game outweighs any evaluation.
WIN = 1000


class State(NamedTuple):
    """It can be hashed, so the table works."""

    mine: frozenset[str]
    theirs: frozenset[str]
    to_move: str


def rays_from(square: str) -> list[list[str]]:
    """The squares in each of the eight directions, nearest first."""
    row, column = divmod(SQUARES.index(square), 8)
    directions = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    rays = []
    for down, right in directions:
        places = [(row + steps * down, column + steps * right) for steps in range(1, 8)]
        rays.append([SQUARES[8 * y + x] for y, x in places if 0 <= y < 8 and 0 <= x < 8])
    return [ray for ray in rays if len(ray) > 1]


RAYS = {square: rays_from(square) for square in SQUARES}


def flips(mine: frozenset[str], theirs: frozenset[str], square: str) -> list[str]:
    """The discs that a disc on this empty square would turn."""
    turned = []
    for ray in RAYS[square]:
        for distance, other in enumerate(ray):
            if other not in theirs:
                if other in mine:
                    turned += ray[:distance]
                break
    return turned


def empty_squares(state: State) -> list[str]:
    return [own for own in SQUARES if own not in state.mine and own not in state.theirs]


class Othello:
    initial = State(frozenset({"d5", "e4"}), frozenset({"d4", "e5"}), "black")

    def actions(self, state: State) -> list[str]:
        moves = [own for own in empty_squares(state) if flips(state.mine, state.theirs, own)]
        return moves or [PASS]

    def result(self, state: State, move: str) -> State:
        gained = [] if move == PASS else [move, *flips(state.mine, state.theirs, move)]
        other = "white" if state.to_move == "black" else "black"
        return State(state.theirs.difference(gained), state.mine.union(gained), other)

    def terminal_test(self, state: State) -> bool:
        mine, theirs, _ = state
        empty = empty_squares(state)
        return not any(flips(mine, theirs, own) or flips(theirs, mine, own) for own in empty)

    def utility(self, state: State, player: str) -> float:
        lead = WIN * (len(state.mine) - len(state.theirs))
        return lead if player == state.to_move else -lead

    def to_move(self, state: State) -> str:
        return state.to_move


def worth(square: str, state: State) -> int:
    """A corner can never be turned, and a disc beside an empty corner may give it away."""
    if square in CORNERS:
        return 25
    corner = CORNER_BESIDE.get(square)
    return -8 if corner and corner not in state.mine and corner not in state.theirs else 0


def evaluate(state: State) -> float:
    """For the side to move. Each disc counts 1, and more or less in and beside the corners."""
    mine, theirs = (sum(1 + worth(own, state) for own in discs) for discs in state[:2])
    return mine - theirs


def corners(state: State, move: str) -> float:
    """Corners come first, and the squares beside an empty one last."""
    return worth(move, state)


heuristics = {"corners": corners}

if __name__ == "__main__":
    results = plylab.run(
        game=Othello(),
        positions="random:30:24",
        depth=4,
        evaluate=evaluate,
        heuristics=heuristics,
        order=["natural", "corners", "killer", "history", "corners+killer+history"],
    )
    print(results)
