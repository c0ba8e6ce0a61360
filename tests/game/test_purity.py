"""The rules wait for nothing, and are handed the time and the shuffle. import-linter sees only whole modules."""

import ast
from pathlib import Path

import pytest

import bot.game

_CLOCKS = {"now", "today", "utcnow"}
_AMBIENT = {"open", "print", "input", "id", "hash"}  # The last two differ from one run to the next.


def impurities(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.AsyncFunctionDef() | ast.Await():
                yield f"line {node.lineno} waits"
            case ast.Import(names) if {name.name for name in names} & {"random", "uuid"}:
                yield f"line {node.lineno} has a random source"
            case ast.ImportFrom("random" | "uuid", names) if [(n.name, n.asname) for n in names] != [("Random", None)]:
                yield f"line {node.lineno} has a random source"
            case ast.Call(ast.Name(name)) if name == "Random" or name in _AMBIENT:
                yield f"line {node.lineno} calls {name}"
            case ast.Call(ast.Attribute(attr=name)) if name in _CLOCKS:
                yield f"line {node.lineno} reads a clock"
            case ast.Call(ast.Attribute(attr="fromtimestamp"), [_], []) | ast.Call(
                ast.Attribute(attr="astimezone"), [], []
            ):
                yield f"line {node.lineno} reads the machine's time zone"


def test_the_rules_are_pure():
    files = sorted(Path(bot.game.__file__).parent.rglob("*.py"))
    found = [f"{file}: {each}" for file in files for each in impurities(file.read_text(encoding="utf-8"))]
    assert files and found == []


@pytest.mark.parametrize(
    "source",
    [
        "async def deal(): pass",
        "import random",
        "from random import shuffle",
        "rng = Random()",
        "at = datetime.now(zone)",
        "day = datetime.fromtimestamp(step.now)",
    ],
)
def test_the_check_can_fail(source):
    assert list(impurities(source))
