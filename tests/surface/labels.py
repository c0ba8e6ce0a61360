"""Button labels, read from the source."""

import ast
import re
from pathlib import Path

import bot

_POT_SIZE = re.compile("(Pot|. pot)( {amount})?")


def _sources():
    root = Path(bot.__file__).parents[1]
    paths = [*root.glob("bot/ui/**/*.py"), *root.glob("cogs/**/*.py")]
    return [ast.parse(path.read_text(encoding="utf-8")) for path in paths]


def labels():
    """What the source gives each `Button` for a label, cut at any amount."""
    found = set()
    for module in _sources():
        for call in ast.walk(module):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Button" and call.args:
                found |= _words_behind(call.args[0], module, set())
        found |= {_before_any_amount(node.value) for node in ast.walk(module) if _is_pot_size(node)}
    return dict.fromkeys(sorted(found), True)


def _is_pot_size(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and _POT_SIZE.fullmatch(node.value)


def _before_any_amount(label):
    return label.partition("{")[0].strip()


def _words_behind(expression, module, followed):
    """The capitalised texts in an expression, and in whatever its names are made from within the module."""
    found = set()
    for node in ast.walk(expression):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words = _before_any_amount(node.value)
            if words[:1].isupper():
                found.add(words)
        elif isinstance(node, ast.Name) and node.id not in followed:
            followed.add(node.id)
            for source in _made_from(node.id, module):
                found |= _words_behind(source, module, followed)
    return found


def _made_from(name, module):
    for node in ast.walk(module):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets, source = getattr(node, "targets", None) or [node.target], node.value
        elif isinstance(node, ast.For | ast.comprehension):
            targets, source = [node.target], node.iter
        else:
            continue
        if source and any(getattr(each, "id", None) == name for target in targets for each in ast.walk(target)):
            yield source
