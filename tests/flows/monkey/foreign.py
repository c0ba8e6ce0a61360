"""Has the server read one made-up language and its members another, and looks at all that the bot writes."""

import json
import logging
import re
from functools import cache, lru_cache

from discord import ComponentType
from PIL import ImageDraw

from bot import locale
from bot.engine.games import OFFERED
from bot.services.common.languages import Languages
from bot.services.common.people import COMPUTERS
from bot.ui.pictures import canvas
from bot.ui.render.text import length
from bot.ui.selfcheck import check
from bot.ui.selfcheck.thread import THREAD_NAME
from bot.ui.transport.reply import Reply
from bot.ui.typed.words import WORDS, usual
from bot.words import listed, speaking
from tests.flows import leaks
from tests.flows.monkey import guild, typing_in
from tests.locale.made_up import ALPHABETS, in_english, made_up

SERVERS, MEMBERS = "de", "fr"
# Code, mentions, links, times, a zone's name and a file's.
_NO_WORDS = r"```.*?```|`[^`]*`|<[^<>]*>|https://\S+|\w+(/[\w-]+)+|(?<=:\d\d )[A-Z]{3,4}\b|\bUTC\b|[\w-]+\.[a-z]{3,4}\b"
_LIMITS = {"content": 2_000, "label": 80, "placeholder": 150, "description": 100, "title": 45, "name": 100}
_LIMITS_WITHIN = {
    "embeds": {"title": 256, "description": 4_096},
    "attachments": {"description": 1_024},
    "options": {"label": 100},
    ComponentType.label.value: {"label": 45},
    ComponentType.text_input.value: {"placeholder": 100},
}


def _words(text):
    return set(re.findall(r"[a-zà-ÿ]{2,}", text.lower()))


def _beginning(text):
    """Which stays the same when a command's name is made pressable."""
    return re.split("[`<]", text)[0]


def _is_in(code, text):
    return bool(set(text.lower()) & set(ALPHABETS[code]))


@cache
def _real_words():
    """What Babel adds to the made-up languages, what may be typed in them, and the names of languages."""
    found = [locale.own_name(code) for code in locale.CODES]
    for code in ALPHABETS:
        spoken = made_up(code)
        with speaking(spoken):
            found += [listed("12"), listed("12", "or"), *map(usual, WORDS)]
        for names in (spoken.locale.days, spoken.locale.months):
            found += [name for width in ("wide", "abbreviated") for name in names["format"][width].values()]
    return _words(" ".join(found))


@cache
def _theirs():
    """Matches the names of games, and what members are called or may have typed, also if it is cut short."""
    names = [
        *guild.NAMES,
        "Admin",
        "Moderator",
        "Host",
        "Guest",
        "'ymn",
        "(bot)",
        "Berlin",
        "Madrid",
        *COMPUTERS,
        *typing_in.GOOD["name"],
        *typing_in.BAD,
    ]
    names += [
        *(offer.name for offer in OFFERED.values()),
        "Limit",
        "Pot-limit",
        "No-limit",
        "limit",
        "pot-limit",
        "no-limit",
    ]
    names += ["name", "net", "stars", "date", "steady", "week", "points", "place", "Name", "Net"]  # In the files.
    names += ["Berlin", "Madrid", THREAD_NAME, "**What to do**"]
    names = [" ".join(name.split())[:100] for name in [*names, "Joanna-Maria"] if _words(name)]
    cut = [f"{name[:end].strip()}…" for name in names for end in range(1, len(name))]
    longest_first = "|".join(map(re.escape, sorted({*names, *cut}, key=len, reverse=True)))
    return rf"(?<![a-z])(?:{longest_first})(?![a-z])"


@lru_cache(1_000)
def _unmarked(text):
    return _words(re.sub(f"{_NO_WORDS}|{_theirs()}", " ", text, flags=re.DOTALL)) - _real_words()


def _texts(body, within=None):
    """Each that a player reads, with Discord's limit for it."""
    if isinstance(body, list):
        for each in body:
            yield from _texts(each, within)
    elif isinstance(body, dict):
        limits = _LIMITS | _LIMITS_WITHIN.get(within, {}) | _LIMITS_WITHIN.get(body.get("type"), {})
        for key, value in body.items():
            yield from [(value, limits[key])] if isinstance(value, str) and key in limits else _texts(value, key)


class Proofreader:
    def __init__(self, monkey, patch):
        self._monkey, self._server = monkey, monkey.server
        self._tried_in_public = set()  # An answer that is too late to be public is told in private.
        self._reports = {""}  # The self-check's are English.
        self.faults = {}
        patch.setattr(Languages, "of_server", lambda *_: made_up(SERVERS))
        patch.setattr(Languages, "of_member", lambda *_: made_up(MEMBERS))
        self._look_for_leaks = monkey.server.look_for_leaks
        patch.setattr(monkey.server, "look_for_leaks", self._read_request)
        self._before(patch, ImageDraw.ImageDraw, "text", lambda _pen, _at, text, *_, **__: self._read(text))
        self._before(patch, Reply, "post", lambda _reply, message: self._tried_in_public.add(_beginning(message.text)))
        for name in ("report_text", "advice_text"):
            write = getattr(check, name)
            self._before(patch, check, name, lambda findings, write=write: self._reports.add(write(findings)))
        canvas.words.cache_clear()

    @staticmethod
    def _before(patch, owner, name, look):
        real = getattr(owner, name)

        def looked_at(*given, **named):
            look(*given, **named)
            return real(*given, **named)

        patch.setattr(owner, name, looked_at)

    def _fault(self, what, text):
        self.faults.setdefault(what, in_english(text)[:300])

    def _read_request(self, method, path, body, files):
        self._look_for_leaks(method, path, json.loads(in_english(json.dumps(body, ensure_ascii=False))), files)
        if not isinstance(body, dict) or "/applications/" in path:
            return
        is_private = leaks.audience(self._server.backend, method, path, body)[-1] is not None
        for text, limit in _texts(body):
            if body.get("type") != leaks.SUGGESTIONS or not _is_in(MEMBERS, text):  # A refusal there quotes in no code.
                self._read(text)
            if length(text) > limit:
                self._fault(f"{in_english(text)[:30]}… is over {limit} characters", text)
            if _is_in(SERVERS if is_private else MEMBERS, text) and not self._was_meant_for_all(body):
                self._fault(f"{in_english(text)[:30]}… is in another reader's language", text)
        for file in files:
            if not file.filename.endswith((".png", ".gif")):
                self.must_be_english(file.filename, file.fp.getvalue().decode())

    def _was_meant_for_all(self, body):
        """The self-check is in the server's language throughout."""
        return (
            "selfcheck" in self._monkey.diary[-1]
            or _beginning((body.get("data") or body).get("content") or "?") in self._tried_in_public
        )

    def _read(self, text):
        ours = text.replace(max((each for each in self._reports if each in text), key=len), "")
        for word in _unmarked(re.sub(r"\\|\u200b", "", ours)):
            self._fault(f"{word!r} is unmarked", text)

    def must_be_english(self, what, text):
        if any(_is_in(code, text) for code in ALPHABETS):
            self._fault(f"{what} is not in English", text)

    def read_what_stays_english(self):
        for record in self._monkey.logged:
            self.must_be_english("the log", logging.Formatter().format(record))
        if len(self._monkey.diary) % 20 == 0:
            self._read_the_database()

    def _read_the_database(self):
        truth = self._server.truth
        for (table,) in truth.rows("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            self.must_be_english(table, repr(truth.rows(f"SELECT * FROM {table}")))
