from collections.abc import Callable
from typing import Any

from ._rules import Rules

VERSION: str
GAMES: list[str]

class Error(ValueError): ...

def run(
    scenario: str | None,
    flags: list[tuple[str, str]],
    rules: Rules | None,
    call: str,
    timing: bool,
    report: Callable[[str], None],
) -> tuple[dict[str, str], list[str]]: ...
def search(
    flags: list[tuple[str, str]], rules: Rules | None, report: Callable[[str], None]
) -> tuple[float, Any, int, int, list[str]]: ...
def trace(arguments: list[str], rules: Rules | None) -> tuple[str, str, list[str]]: ...
def main(arguments: list[str], rules: Rules | None) -> int: ...
