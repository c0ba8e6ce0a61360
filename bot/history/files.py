"""`homegame replay`: a verdict on every hand in some PHH files."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from bot.engine.chips import CHIP, chips, signed
from bot.engine.hand import Hand
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.history.phh import UNKNOWN_STACK, History
from bot.history.reading import hands_in
from bot.history.replay import replay
from bot.history.story import story

MOST_MEGABYTES = 20
_LABEL_LENGTH = 100  # Of a name or a heading, in words.

Status = Literal["finished", "open", "refused", "mismatch"]


@dataclass
class Verdict:
    file: Path
    heading: str | None  # Of a hand in a .phhs file.
    status: Status
    error: str = ""
    played: tuple[History, Hand] | None = None

    def as_json(self) -> str:
        fields: dict[str, Any] = {"file": str(self.file), "hand": self.heading, "status": self.status}
        if self.heading is None:
            del fields["hand"]
        if self.played:
            _, hand = self.played
            fields["stacks"] = _stacks(hand)
            if UNKNOWN_STACK in hand.setup.stacks:
                fields["net"] = [plain(player.stack - hand.setup.stacks[player.index]) for player in hand.players]
            if self.status == "open":
                options = hand.options
                fields["actor"] = None if hand.actor is None else hand.actor + 1
                fields["to_call"] = plain(options.to_call if options else 0)
                fields["raise_to"] = list(map(plain, options.raise_to)) if options and options.raise_to else None
        if self.error:
            fields["error"] = self.error
        return json.dumps(fields)

    def in_words(self) -> str:
        where = str(self.file) + (f" [{self.heading[:_LABEL_LENGTH]}]" if self.heading is not None else "")
        lines = [f"{where}: {self.status}" + (f": {self.error}" if self.error else "")]
        if self.played:
            lines += _told(*self.played)
        return "\n  ".join(map(_printable, lines))


def _printable(line: str) -> str:
    """With escapes for control characters, which a terminal would obey."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in line)


def _told(history: History, hand: Hand) -> list[str]:
    given = history.players or [""] * len(hand.players)
    names = [
        "".join(filter(str.isprintable, name))[:_LABEL_LENGTH] or f"p{number}"
        for number, name in enumerate(given, start=1)
    ]
    record = Record.of(hand)
    lines = story(record, names)
    if hand.actor is not None:
        verb = "throw" if hand.throw_due else "draw" if hand.phase == "draw" else "act"
        lines.append(f"{names[hand.actor]} is to {verb}")
    stacks = []
    for index, name in enumerate(names):
        stack = "" if history.starting_stacks[index] == UNKNOWN_STACK else f" {chips(record.holdings[index].stack)}"
        stacks.append(f"{name}{stack} ({signed(record.net(index))})")
    return [*lines, f"Stacks: {', '.join(stacks)}"]


def replay_paths(paths: Iterable[Path]) -> Iterator[Verdict]:
    for path in paths:
        try:
            files = _files_at(path)
        except Refusal as refusal:
            yield Verdict(path, None, "refused", str(refusal))
        else:
            for file in files:
                yield from _replay_file(file)


def _files_at(path: Path) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
        files = sorted(file for file in path.rglob("*") if file.suffix.lower() in (".phh", ".phhs") and file.is_file())
    except OSError as error:
        raise _unreadable(error) from None
    if not files:
        raise Refusal("There is no .phh or .phhs file in this folder.")
    return files


def _replay_file(file: Path) -> Iterator[Verdict]:
    try:
        for heading, hand in hands_in(_read(file)):
            if isinstance(hand, Refusal):
                yield Verdict(file, heading, "refused", str(hand))
            else:
                yield _judge(file, heading, hand)
    except Refusal as refusal:
        yield Verdict(file, None, "refused", str(refusal))


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_MEGABYTES * 2**20 + 1)
        if len(data) > MOST_MEGABYTES * 2**20:
            raise Refusal(f"The file is over the limit of {MOST_MEGABYTES} MB. Split it up.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise _unreadable(error) from None
    except UnicodeDecodeError:
        raise Refusal("The file is not UTF-8 text. Save it as UTF-8.") from None


def _unreadable(error: OSError) -> Refusal:
    return Refusal(f"The file cannot be read: {error.strerror}.")


def _judge(file: Path, heading: str | None, history: History) -> Verdict:
    try:
        hand = replay(history)
    except Refusal as refusal:
        return Verdict(file, heading, "refused", str(refusal))
    status: Status = "finished" if hand.phase == "over" else "open"
    error = ""
    if history.finishing_stacks is not None:
        recorded = [plain(stack) for stack in history.finishing_stacks]
        if recorded != _stacks(hand):
            cause = "" if status == "finished" else "the hand is not over, yet "
            status, error = "mismatch", f"{cause}the file's finishing_stacks are {json.dumps(recorded)}"
    return Verdict(file, heading, status, error, (history, hand))


def _stacks(hand: Hand) -> list[float | None]:
    return [plain(player.stack) for player in hand.players]


def plain(amount: int) -> float | None:
    """A number for JSON; null for what is left of an unknown stack."""
    if amount > UNKNOWN_STACK // 2:
        return None
    return amount / CHIP if amount % CHIP else amount // CHIP
