"""Small games of our own, and a textbook search to hold plylab to."""

import math
from collections import namedtuple

Board = namedtuple("Board", "marks to_move")
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Noughts:
    """Its states hold a dictionary, and so cannot be hashed."""

    initial = Board({}, "X")

    def actions(self, state):
        return [square for square in range(9) if square not in state.marks]

    def result(self, state, move):
        return Board({**state.marks, move: state.to_move}, "O" if state.to_move == "X" else "X")

    def winner(self, state):
        lines = ({state.marks.get(square) for square in line} for line in LINES)
        return next((marks.pop() for marks in lines if marks in ({"X"}, {"O"})), None)

    def terminal_test(self, state):
        return len(state.marks) == 9 or self.winner(state) is not None

    def utility(self, state, player):
        return {None: 0, player: 1}.get(self.winner(state), -1)

    def to_move(self, state):
        return state.to_move


class Mancala:
    """Three pits a side. A last seed in one's own store earns another move."""

    initial = ((2, 2, 2, 0, 2, 2, 2, 0), 0)

    def actions(self, state):
        pits, player = state
        return [pit for pit in range(4 * player, 4 * player + 3) if pits[pit]]

    def result(self, state, pit):
        pits, player = list(state[0]), state[1]
        seeds, pits[pit] = pits[pit], 0
        while seeds:
            pit = (pit + 1) % 8
            if pit != 7 - 4 * player:
                pits[pit] += 1
                seeds -= 1
        return tuple(pits), player if pit == 4 * player + 3 else 1 - player

    def is_terminal(self, state):
        return not any(state[0][:3]) or not any(state[0][4:7])

    def utility(self, state, player):
        return (sum(state[0][:4]) - sum(state[0][4:])) * (-1 if player else 1)

    def to_move(self, state):
        return state[1]


def textbook(game, state, depth=math.inf, evaluate=None, order=None):
    """Alpha-beta with MAX and MIN. It gives the value, the leaves and the nodes."""
    player, counts = game.to_move(state), [0, 0]
    is_over = getattr(game, "terminal_test", None) or game.is_terminal

    def value(state, depth, alpha, beta):
        counts[1] += 1
        if is_over(state):
            counts[0] += 1
            return game.utility(state, player)
        mover = game.to_move(state)
        if depth <= 0:
            counts[0] += 1
            return evaluate(state) if mover == player else -evaluate(state)
        best = -math.inf if mover == player else math.inf
        moves = game.actions(state)
        for move in sorted(moves, key=lambda move: -order(state, move)) if order else moves:
            child = game.result(state, move)
            # The pass before a second move is a node, and uses no depth.
            passes = not is_over(child) and game.to_move(child) == mover
            counts[1] += passes and depth > 1
            found = value(child, depth - 1, alpha, beta)
            if mover == player:
                best, alpha = max(best, found), max(alpha, found)
            else:
                best, beta = min(best, found), min(beta, found)
            if alpha >= beta:
                break
        return best

    return (value(state, depth, -math.inf, math.inf), *counts)


def every_state(game, plies):
    """The states after exactly so many plies, once for each line."""
    states = [game.initial]
    for _ in range(plies):
        states = [game.result(state, move) for state in states for move in game.actions(state)]
    return states
