"""Values and counts, against a textbook search and published numbers."""

import copy
import itertools
import os
import sys

import easyAI
import easyAI.games
import pytest
from games import Board, Mancala, Noughts, every_state, textbook
from othello import Othello, corners, evaluate

import plylab


def figures(answer):
    return answer.value, answer.leaves, answer.nodes


def stores(state):
    return (state[0][3] - state[0][7]) * (-1 if state[1] else 1)


def test_tic_tac_toe_has_the_published_counts():
    assert figures(plylab.search(Noughts())) == (0, 7_330, 18_297)
    assert figures(plylab.search("tic-tac-toe")) == (0, 7_330, 18_297)
    assert plylab.search("tic-tac-toe", "xx.oo....").move == "3"


def test_othello_has_the_published_move_counts():
    results = plylab.run(game=Othello, algorithm="minimax", depth=range(1, 7), evaluate=lambda _: 0)
    assert [row["leaves_mean"] for row in results.rows] == [4, 12, 56, 244, 1_396, 8_200]


def test_a_heuristic_orders_the_moves_as_a_textbook_would():
    def rightmost(state, move):
        return corners(state, move) + "abcdefgh".find(move[0])

    for state in every_state(Othello(), 2):
        answer = plylab.search(
            Othello(), state, depth=4, evaluate=evaluate, heuristics={"right_most": rightmost}
        )
        assert figures(answer) == textbook(Othello(), state, 4, evaluate, rightmost)


@pytest.mark.parametrize("depth", [1, 2, 3, 6, 200])
def test_a_second_move_uses_one_ply_like_any_other(depth):
    for state in every_state(Mancala(), 2):
        answer = plylab.search(Mancala(), state, depth=depth, evaluate=stores)
        assert figures(answer) == textbook(Mancala(), state, depth, stores)


@pytest.mark.parametrize("algorithm", ["minimax", "pvs", "negascout", "aspiration", "mtdf", "sss"])
def test_every_algorithm_finds_the_value_and_a_move_that_earns_it(algorithm):
    game = Mancala()
    order = None if algorithm == "minimax" else "hash+killer+history"
    for state in every_state(game, 2):
        answer = plylab.search(
            game, state, algorithm=algorithm, order=order, depth=60, evaluate=lambda _: 0
        )
        after = game.result(state, answer.move)
        sign = 1 if game.to_move(after) == game.to_move(state) else -1
        assert answer.value == textbook(game, state)[0] == sign * textbook(game, after)[0]


@pytest.mark.parametrize("algorithm", ["pvs", "negascout", "aspiration", "mtdf", "sss", "dual"])
def test_every_algorithm_has_the_same_horizon_when_a_player_moves_twice(algorithm):
    more = [{"order": "random"}, {"order": "perfect"}, {"order": "hash+eval", "etc": True}]
    for state in every_state(Mancala(), 3):
        for depth, settings in itertools.product([2, 3, 5], more):
            answer = plylab.search(
                Mancala(), state, algorithm=algorithm, depth=depth, evaluate=stores, **settings
            )
            assert answer.value == textbook(Mancala(), state, depth, stores)[0]


def test_killers_and_history_learn_as_they_do_in_the_built_in_game():
    for order in ["killer", "history", "killer+history+countermove"]:
        own = plylab.search(Noughts(), order=order, depth=9, evaluate=lambda _: 0)
        assert own.nodes == plylab.search("tic-tac-toe", order=order).nodes < 18_297


def test_a_key_gives_the_table_and_equal_hashes_do_not_fool_it():
    class AllAlike(tuple):
        def __hash__(self):
            return len(self)

    state = Board({0: "X", 1: "O"}, "X")
    keys = [
        lambda own: frozenset(own.marks.items()),
        lambda own: AllAlike(sorted(own.marks.items())),
    ]
    good, colliding = (plylab.search(Noughts(), state, table_cutoffs=True, key=own) for own in keys)
    assert good == colliding and good.value == 1
    assert good.nodes < plylab.search(Noughts(), state).nodes


def test_one_who_scores_a_win_1_and_a_loss_0_is_right_too():
    class WinOrNothing(Noughts):
        def utility(self, state, player):
            return (super().utility(state, player) + 1) / 2

    assert figures(plylab.search(WinOrNothing())) == (0.5, 7_330, 18_297)


def test_the_move_is_the_games_own_object_even_if_it_cannot_be_hashed():
    moves = [[1], [2]]

    class Pick(Noughts):
        def actions(self, state):
            return iter(moves)

        def result(self, state, move):
            return Board({0: move[0]}, "O")

        def terminal_test(self, state):
            return bool(state.marks)

        def utility(self, state, player):
            return state.marks[0]

    assert plylab.search(Pick()).move is moves[1]
    assert plylab.search(Pick(), Board({0: 5}, "O")) == plylab.Answer(5, None, 1, 1)


@pytest.mark.parametrize(
    "name", ["TicTacToe", "ConnectFour", "Knights", "Nim", "Cram", "GameOfBones"]
)
def test_easyais_own_games_have_the_values_of_its_own_search(name):
    game = getattr(easyAI.games, name)([easyAI.Human_Player(), easyAI.Human_Player()])
    for _ in range(2):
        game.play_move(game.possible_moves()[0])
    before = copy.deepcopy(game).possible_moves()
    answer = plylab.search(game, depth=3)
    assert game.possible_moves() == before and answer.move in before
    theirs = easyAI.Negamax(3)
    theirs(game)
    # easyAI adds a thousandth for each ply that a game ends early.
    assert answer.value == pytest.approx(theirs.alpha, rel=0.004)


def test_an_easyai_game_may_only_say_when_it_is_lost():
    from easyAI.games.Hexapawn import Hexapawn

    # Martin Gardner's Hexapawn, on three by three, is a loss for the first player.
    game = Hexapawn([easyAI.Human_Player(), easyAI.Human_Player()], size=(3, 3))
    assert plylab.search(game).value == -1


def test_easyais_table_entry_is_a_key():
    game = easyAI.games.Nim(piles=(2, 3, 4))
    plain, with_a_table = (plylab.search(game, table_cutoffs=own) for own in [False, True])
    assert plain.value == with_a_table.value and with_a_table.nodes < plain.nodes / 2


@pytest.mark.skipif("AIMA_PYTHON" not in os.environ, reason="it needs a copy of aima-python")
def test_aima_pythons_own_games():
    sys.path.append(os.environ["AIMA_PYTHON"])
    from aima import games

    assert plylab.search(games.TicTacToe()).nodes == 18_297
    assert plylab.search(games.Fig52Game()) == plylab.Answer(3, "a1", 7, 11)
    with pytest.warns(UserWarning, match="evaluate"):
        assert plylab.search(games.ConnectFour(), depth=3, order="killer+history").value == 0
    with pytest.raises(plylab.Error, match="chance"):
        plylab.search(games.Backgammon())
