"""The `plylab` command, which can also open a game with `--game FILE.py:NAME`."""

from __future__ import annotations

import importlib.util
import os
import sys
import traceback
from pathlib import Path

from . import _native
from ._native import Error
from ._rules import Rules, rules_of

BAD_INPUT = 2


def named_game(arguments: list[str]) -> str | None:
    """The value of `--game`, if that is a Python file. What follows `--` is another program's."""
    words = arguments[: arguments.index("--")] if "--" in arguments else arguments
    values = [word[len("--game=") :] for word in words if word.startswith("--game=")]
    values += [value for flag, value in zip(words, words[1:]) if flag == "--game"]
    return next((value for value in values if ".py" in value), None)


def load(named: str) -> Rules:
    """The game in `FILE.py:NAME`, with the file's own `evaluate` and `heuristics` if it has them."""
    file, _, name = named.rpartition(":")
    if not file.endswith(".py"):
        raise Error(f"--game: add the name of the game's class or object, as in `{named}:MyGame`")
    path = Path(file).resolve()
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if spec is None or spec.loader is None or not path.is_file():
        raise Error(f"--game: there is no file `{file}`")
    # As when Python runs the file itself, it can import what lies beside it.
    sys.path.insert(0, str(path.parent))
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    spec.loader.exec_module(module)
    if not hasattr(module, name):
        classes = [own for own, value in vars(module).items() if isinstance(value, type)]
        raise Error(f"--game: `{file}` has no `{name}`; its classes are {', '.join(classes)}")
    evaluate, heuristics = getattr(module, "evaluate", None), getattr(module, "heuristics", None)
    rules = rules_of(getattr(module, name), None, evaluate, heuristics)
    rules.name = named
    return rules


def main() -> None:
    try:
        named = named_game(sys.argv[1:])
        status = _native.main(["plylab", *sys.argv[1:]], load(named) if named else None)
    except Error as error:
        print(f"error: {error}", file=sys.stderr)
        status = BAD_INPUT
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        status = 1
    # A search that the terminal UI has cancelled may still be inside the game, on another thread,
    # and Python cannot shut down under it.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
