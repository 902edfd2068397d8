"""Runs, lessons, notebooks and the command that pip installs."""

import fcntl
import html
import json
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
from pathlib import Path

import othello
import pytest
from games import Mancala, Noughts

import plylab

COMMAND = str(Path(sys.executable).with_name("plylab"))
OTHELLO = f"{othello.__file__}:Othello"


def command(*arguments, status=0):
    done = subprocess.run([COMMAND, *arguments], capture_output=True, check=False)
    assert done.returncode == status, done.stderr
    return (done.stderr if status else done.stdout).decode()


@pytest.mark.parametrize(
    "flags, scenario, settings",
    [
        ("-d 1..3", None, {"depth": range(1, 4)}),
        ("heuristics -d 3,4 --trials 9", "heuristics", {"depth": [3, 4], "trials": 9}),
        ("--game connect4 --limit 3 --weak", None, {"game": "connect4", "limit": 3, "weak": True}),
        ("uct-puct --trials 2 --exploration 0.25", "uct-puct", {"trials": 2, "exploration": 0.25}),
    ],
)
def test_a_built_in_scenario_gives_the_commands_csv(flags, scenario, settings, tmp_path):
    plylab.run(scenario, **settings).to_csv(tmp_path / "own.csv")
    wanted = command("run", *flags.split(), "--format", "csv")
    assert (tmp_path / "own.csv").read_bytes() == wanted.encode()


def test_a_long_run_reports_its_progress_and_a_report_can_stop_it():
    def stop(line):
        raise TimeoutError(line)

    with pytest.raises(TimeoutError, match=r"%: \d+ of \d+ cells"):
        plylab.run(depth=14, order="random", full=True, progress=stop)


def of_othello(**settings):
    functions = {"evaluate": othello.evaluate, "heuristics": othello.heuristics}
    return plylab.run(game=othello.Othello(), depth=2, **functions, **settings)


def test_drawn_positions_pair_the_orders_whichever_comes_first_and_again_tomorrow():
    first = of_othello(positions=12, order=["natural", "corners+killer"]).rows
    second = of_othello(positions=12, order=["corners+killer", "history", "natural"]).rows
    assert [row["leaves_mean"] for row in first] == [second[i]["leaves_mean"] for i in (2, 0)]
    assert first[1]["ratio_ci_low"] < first[1]["ratio"] < first[1]["ratio_ci_high"]
    assert first[0]["trials"] == 12 and first[0]["leaves_sd"] > 0
    assert of_othello(positions=12, seed=2).rows[0]["leaves_mean"] != first[0]["leaves_mean"]


def test_a_drawn_position_has_its_plies_and_is_never_over():
    filled = set()

    def count(state):
        filled.add(len(state.marks))
        return 0

    plylab.run(game=Noughts(), positions="random:20:3", depth=1, evaluate=count)
    assert filled == {4}
    late = plylab.run(game=Noughts(), positions="random:20:50", depth=1, evaluate=count)
    assert late.rows[0]["nodes_p05"] >= 2


def test_a_run_can_be_timed_and_says_what_its_call_leaves_out():
    results = of_othello(timing=True)
    assert any("seconds" in column for column in results.rows[0])
    assert "evaluate=..." in str(results) and "heuristics={...}" in str(results)


def test_given_positions_are_the_trials():
    game = Mancala()
    states = [game.result(game.initial, move) for move in game.actions(game.initial)]
    table = plylab.run(game=game, positions=states).to_pandas()
    nodes = [plylab.search(game, state).nodes for state in states]
    assert table["nodes_mean"][0] == pytest.approx(sum(nodes) / 3, abs=1e-5)


def test_a_notebook_shows_a_table_and_a_chart_in_which_names_stay_text():
    page = plylab.run(game=type("<b>", (Mancala,), {})(), positions=3)._repr_html_()
    assert "<table>" in page and "<svg" in page and "&lt;b&gt;" in page and "<b>" not in page


def test_a_trace_is_the_commands_and_shows_itself_as_the_stepper():
    typed = plylab.trace([[3, 12, 8], [2, 4, 6], [14, 5, 2]], ties="search")
    assert typed.json == json.loads(command("trace", "aima", "--ties=search", "--format=json"))
    assert typed.value == 3
    own = plylab.trace(Mancala(), depth=4, evaluate=lambda _: 0, order="killer")
    assert any("MAX moves again, so MIN has to pass" in step["text"] for step in own.steps)
    twice, spelt_out = (
        plylab.trace(Mancala(), moves=own).steps for own in [[1, 0], [1, "pass", 0]]
    )
    assert twice == spelt_out
    for lesson in [typed, own, plylab.trace("connect4", "4", depth=3, algorithm="mcts", visits=5)]:
        assert html.escape(lesson.steps[1]["text"].split(".")[0]) in lesson._repr_html_()


def test_the_command_searches_a_game_in_a_file_as_the_module_does():
    flags = ["--game", OTHELLO, "-d", "2", "--positions", "5", "--order", "natural,corners"]
    rows = json.loads(command("run", *flags, "--format", "json"))
    assert [{**row, "scenario": "Othello", "game": "Othello"} for row in rows] == of_othello(
        positions=5
    ).rows
    assert "move c3" in command("trace", "--game", OTHELLO, "-d", "1", "--moves", "d3")


def test_the_command_names_what_is_wrong_with_a_file(tmp_path):
    file = tmp_path / "my game.py"
    file.write_text(
        "from games import Noughts\n"
        "class Broken(Noughts):\n    def utility(self, state, player): return 1 / 0\n"
        "class Vague(Noughts):\n    def utility(self, state, player): return None\n"
    )
    for name in ["run", "trace"]:
        said = command(name, f"--game={file}:Broken", status=1)
        assert "line 3, in utility" in said and said.endswith("division by zero\n")
        assert "must return a number" in command(name, f"--game={file}:Vague", status=2)
    assert "Broken, Vague" in command("run", f"--game={file}:Broke", status=2)
    assert "add the name" in command("run", f"--game={file}", status=2)
    assert "no file" in command("run", "--game=absent.py:Game", status=2)


def test_the_terminal_ui_measures_a_python_game_and_steps_through_it():
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    flags = ["--game", OTHELLO, "-d", "2", "--positions", "3", "--order", "corners"]
    process = subprocess.Popen(
        [COMMAND, "tui", *flags],
        stdin=terminal,
        stdout=terminal,
        env={**os.environ, "TERM": "xterm"},
    )
    try:
        for words, key in [("Done", b"L"), ("Start", b"q")]:
            written = ""
            while words not in re.sub(r"\x1b\[[0-9;?]*\w", "", written):
                assert select.select([screen], [], [], 60)[0], written
                written += os.read(screen, 65536).decode(errors="replace")
            os.write(screen, key)
        assert process.wait(60) == 0
    finally:
        process.kill()


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path(othello.__file__).parents[1].joinpath("docs/python.md").read_text(encoding="utf-8")
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(block, names)  # noqa: S102
    assert names["answer"].move == 2
