"""The public Python names, with their signatures."""

import ast
import dataclasses
import importlib
import inspect
import pkgutil
from typing import Literal, get_args, get_origin

from bot.client import Homegame
from bot.settings import Settings

PUBLIC = ("bot.engine", "bot.history", "bot.strategy", "bot.settings", "bot.cli")


def public_names(imported):
    found = {"bot.client": {"Homegame": _class(Homegame)}}
    for name in PUBLIC:
        inside = pkgutil.walk_packages(getattr(importlib.import_module(name), "__path__", []), f"{name}.")
        for module in map(importlib.import_module, [name, *(each.name for each in inside)]):
            found[module.__name__] = {each: _member(getattr(module, each)) for each in _names(module, imported)}
    return found


def _names(module, imported):
    """Those that the module defines. With `imported`, also those that it takes from elsewhere."""
    names = list(vars(module)) if imported else []
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = [each for each in ast.walk(node) if isinstance(getattr(each, "ctx", None), ast.Store)]
            names += [each.id for each in stored if isinstance(each, ast.Name) and hasattr(module, each.id)]
    return [name for name in names if not name.startswith("_")]


def _member(value):
    if get_origin(value) is Literal:
        return {"choices": dict.fromkeys(get_args(value), True)}
    if inspect.isclass(value) and value.__module__.startswith("bot."):
        return _class(value)
    ours = getattr(value, "__module__", "").startswith("bot.")
    return _function(value) if ours and inspect.isfunction(inspect.unwrap(value)) else {}


def _function(function):
    parameters = [
        [each.name, each.kind.name.lower(), "required" if each.default is each.empty else "optional"]
        for each in inspect.signature(function).parameters.values()
    ]
    return {"async": inspect.iscoroutinefunction(function), "parameters": parameters}


def _class(kind):
    """A field, an attribute and a property are all read alike, so one may become another."""
    members = {}
    for owner in reversed([each for each in kind.__mro__ if each.__module__.startswith("bot.")]):
        for name in [*inspect.get_annotations(owner), *_attributes(owner), *vars(owner)]:
            if not name.startswith(("_", "model_")):
                value = getattr(kind, name, None)
                is_method = name in vars(owner) and inspect.isroutine(value) and not _is_field(kind, name)
                members[name] = _function(value) if is_method and callable(value) else {}
    made = hasattr(kind, "_fields") or (inspect.isfunction(kind.__init__) and not issubclass(kind, Settings))
    return {"members": members} | (_function(kind) if made else {})


def _is_field(kind, name):
    return dataclasses.is_dataclass(kind) and name in kind.__dataclass_fields__


def _attributes(kind):
    """Those that are assigned to `self`."""
    module = ast.parse(inspect.getsource(inspect.getmodule(kind)))
    bodies = [node for node in module.body if isinstance(node, ast.ClassDef) and node.name == kind.__name__]
    nodes = [node for body in bodies for node in ast.walk(body) if isinstance(node, ast.Attribute)]
    return [node.attr for node in nodes if isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") == "self"]
