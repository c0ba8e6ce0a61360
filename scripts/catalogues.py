"""Brings each catalogue in bot/locale up to date with the sentences in the source, and says what it lacks.

Run: python -m scripts.catalogues [CODE]

A code that has no catalogue yet, such as `it`, gets an empty one.
"""

import ast
import string
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from bot import locale
from bot.client import COGS
from bot.ui.typed import words as typed

ROOT = Path(__file__).parents[1]
LOCALE = ROOT / "bot" / "locale"

# What only whoever hosts the bot reads. It stays English.
FOR_THE_HOST = (
    *(f"bot/{name}.py" for name in ("cli", "serving", "settings", "doctor", "gateway")),
    *(f"bot/storage/{name}.py" for name in ("backups", "schema", "integrity")),
    *(f"bot/history/{name}.py" for name in ("reading", "phh", "replay", "files", "sections")),
    "bot/services/accounts/unreadable.py",
    "bot/ui/selfcheck/report.py",
    "bot/demo/",
)
MARKS = ("_", "N_", "pgettext", "ngettext", "Refusal")
_LANGUAGES = {locale.own_name(code) for code in locale.CODES}  # A menu names each in its own words.


def sources():
    files = sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))
    return {name: path for path in files if not (name := path.relative_to(ROOT).as_posix()).startswith(FOR_THE_HOST)}


def marked_calls():
    """Each call that takes a sentence, with its file and its function's name."""
    for name, path in sources().items():
        calls = [node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in MARKS:
                yield name, call.func.id, call


def template():
    """Every sentence that a player can read."""
    catalogue = Catalog(fuzzy=False)
    for name, mark, call in marked_calls():
        written = call.args[: 2 if mark in ("pgettext", "ngettext") else 1]
        texts = [each.value for each in written if isinstance(each, ast.Constant)]
        if texts and len(texts) == len(written):
            context = texts.pop(0) if mark == "pgettext" else None
            catalogue.add(tuple(texts) if mark == "ngettext" else texts[0], context=context, locations=[(name, None)])
    for command, words in command_words():
        catalogue.add(
            words, locations=[(f"/{command.replace(' ', '_')}", None)], auto_comments=["At most 100 characters."]
        )
    for word, about in typed.WORDS.items():
        advice = f"{about}. List what people type for it, parted by |, the usual spelling first."
        catalogue.add(word, context=typed.CONTEXT, locations=[("bot/ui/typed/words.py", None)], auto_comments=[advice])
    return catalogue


def command_words():
    """Descriptions and choices, which Discord shows in each member's own language."""
    for cog in COGS:
        for top in cog.__cog_app_commands__:
            for command in (top, *(top.walk_commands() if isinstance(top, app_commands.Group) else ())):
                yield command.qualified_name, command.description
                for option in getattr(command, "parameters", ()):
                    for words in (option.description, *(choice.name for choice in option.choices)):
                        if words not in _LANGUAGES:
                            yield command.qualified_name, words


def read(code):
    path = LOCALE / f"{code}.po"
    if not path.exists():
        return Catalog(locale=code.replace("-", "_"), project="homegame", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file)


def write(code, catalogue):
    with (LOCALE / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def facts(sentence):
    return {name for _, name, _, _ in string.Formatter().parse(sentence) if name is not None}


def faults(catalogue, wanted):
    """What is missing from a catalogue, stale in it, or names other facts than the English."""
    found = [f"stale: {each.id!r}" for each in catalogue if each.id and not wanted.get(each.id, each.context)]
    for english in filter(lambda each: each.id, wanted):
        own = catalogue.get(english.id, english.context)
        if not own or own.id != english.id or own.fuzzy or not all(_forms(own.string)):
            found.append(f"missing: {english.id!r}")
            continue
        named = set().union(*map(facts, _forms(english.id)))
        # A singular may leave out its count, as "a minute" does.
        spare = [{"n"} if english.pluralizable and index == 0 else set() for index in range(len(_forms(own.string)))]
        if any(facts(form) | may != named | may for form, may in zip(_forms(own.string), spare, strict=True)):
            found.append(f"other facts: {english.id!r}")
    return found


def _forms(words):
    return list(words) if isinstance(words, tuple | list) else [words]


def main():
    wanted = template()
    for code in sys.argv[1:] or [path.stem for path in sorted(LOCALE.glob("*.po"))]:
        catalogue = read(code)
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        write(code, catalogue)
        found = faults(catalogue, wanted)
        print(*found[:20], f"{code}: {len(wanted):,} sentences, {len(found):,} to see to", sep="\n")


if __name__ == "__main__":
    main()
