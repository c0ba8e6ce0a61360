"""Stored state changes only through its owner. Otherwise a change could go unstored and unshown."""

import ast
from dataclasses import fields
from pathlib import Path

from bot.services.table.state import LiveHand, Seat, TableState
from bot.services.tournament.state import TournamentState

ROOT = Path(__file__).parents[2]
OWNERS = {"table/table.py", "table/roster.py", "table/dealing.py", "tournament/state.py"}
FIELDS = {field.name for stored in (Seat, LiveHand, TableState, TournamentState) for field in fields(stored)}
MUTATORS = {"append", "extend", "insert", "remove", "pop", "clear", "sort", "update"}


def changed_fields(source):
    """The stored fields that some code assigns or mutates, other than on `self`."""
    for node in ast.walk(ast.parse(source)):
        writes = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if (isinstance(node, ast.Subscript) and writes) or (isinstance(node, ast.Attribute) and node.attr in MUTATORS):
            node, writes = node.value, True
        if writes and isinstance(node, ast.Attribute) and node.attr in FIELDS and ast.unparse(node.value) != "self":
            yield ast.unparse(node)


def test_only_owners_change_stored_state():
    files = [file for folder in ("bot/services", "bot/ui", "cogs") for file in (ROOT / folder).rglob("*.py")]
    others = [file for file in files if f"{file.parent.name}/{file.name}" not in OWNERS]
    assert len(others) == len(files) - len(OWNERS)
    assert [(file.name, each) for file in others for each in changed_fields(file.read_text(encoding="utf-8"))] == []


def test_the_check_can_fail():
    source = "seat.stack += 1; table.state.outs.append(1); del state.entries[2]; a, state.paused = b; self.turn = 0"
    assert set(changed_fields(source)) == {"seat.stack", "table.state.outs", "state.entries", "state.paused"}
