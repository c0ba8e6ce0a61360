"""The source gives the catalogues whole sentences, and a wheel carries the catalogues."""

import ast
import subprocess
import sys
import zipfile

import pytest

from bot import locale
from scripts.catalogues import MARKS, ROOT, facts, sources


def is_glued(node, constants):
    match node:
        case ast.JoinedStr() | ast.BinOp() | ast.Call(func=ast.Attribute(attr="format" | "join" | "replace")):
            return True
        case ast.IfExp():
            return is_glued(node.body, constants) or is_glued(node.orelse, constants)
        case ast.Name(id=name) if name in constants:
            return is_glued(constants[name], {})
    return False


def run_at_import(node):
    yield node
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            yield from run_at_import(child)


def faults_in(source):
    tree = ast.parse(source)
    constants = {ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)}
    early = set(run_at_import(tree))
    for call in ast.walk(tree):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in MARKS):
            continue
        mark, given = call.func.id, {each.arg for each in call.keywords}
        written = call.args[: 2 if mark in ("pgettext", "ngettext") else 1]
        if any(is_glued(each, constants) for each in written):
            yield f"line {call.lineno}: glued"
        if mark in ("pgettext", "ngettext") and not all(isinstance(each, ast.Constant) for each in written):
            yield f"line {call.lineno}: no catalogue would hold it"
        if call in early and mark not in ("N_", "Refusal"):
            yield f"line {call.lineno}: translated at import"
        if mark != "N_" and None not in given and all(isinstance(each, ast.Constant) for each in written):
            named = set().union(*(facts(each.value) for each in written if each.value))
            if named - given - ({"n"} if mark == "ngettext" else set()):
                yield f"line {call.lineno}: a fact is not given"


def test_every_sentence_is_whole_and_has_its_facts():
    found = {name: list(faults_in(path.read_text(encoding="utf-8"))) for name, path in sources().items()}
    del found["bot/words.py"]  # The functions themselves.
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('def f(): _(f"{name} wins")', "glued"),
        ('def f(): _("hand" + "s")', "glued"),
        ('def f(): pgettext("button", LABELS[move])', "no catalogue"),
        ('def f(): Refusal("No." if x else " ".join(words))', "glued"),
        ('LATE = f"{MOST} at most"\ndef f(): Refusal(LATE)', "glued"),
        ('FOLD = [_("Fold")]', "at import"),
        ('def f(): _("{name} wins", who=1)', "not given"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    (found,) = faults_in(source)
    assert fault in found


def test_the_catalogues_load_from_a_wheel(tmp_path):
    """pip builds the same wheel from a git URL."""
    builders = pytest.importorskip("hatchling.builders.wheel")
    (wheel,) = builders.WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as files:
        files.extractall(tmp_path)
    script = (
        "from bot.locale import *; import bot; print(bot.__file__, *(len(load(c).sentences) for c in CODES), sep='|')"
    )
    printed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    place, *sizes = printed.stdout.strip().split("|")
    assert place.startswith(str(tmp_path))
    assert list(map(int, sizes)) == [len(locale.load(code).sentences) for code in locale.CODES]
    assert len(sizes) >= 5 and "0" not in sizes[1:]
