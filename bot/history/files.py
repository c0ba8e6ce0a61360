"""`homegame replay`: a verdict on every hand in some PHH files."""

import json
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from bot.engine.chips import CHIP, chips, signed
from bot.engine.hand import Hand
from bot.engine.record import Record
from bot.engine.refusal import Refusal
from bot.history.phh import UNKNOWN_STACK, History
from bot.history.replay import replay
from bot.history.story import story

MOST_MEGABYTES = 20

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
        return json.dumps(fields | ({"error": self.error} if self.error else {}))

    def in_words(self) -> str:
        where = str(self.file) + (f" [{self.heading}]" if self.heading is not None else "")
        if not self.played:
            return f"{where}: refused: {self.error}"
        history, hand = self.played
        given = history.players or [""] * len(hand.players)
        names = ["".join(filter(str.isprintable, name)) or f"p{n}" for n, name in enumerate(given, start=1)]
        record = Record.of(hand)
        lines = story(record, names)
        if hand.actor is not None:
            lines.append(f"{names[hand.actor]} is to {'draw' if hand.phase == 'draw' else 'act'}")
        stacks = [
            name
            + ("" if start == UNKNOWN_STACK else f" {chips(start + record.net(i))}")
            + f" ({signed(record.net(i))})"
            for i, (name, start) in enumerate(zip(names, history.starting_stacks, strict=True))
        ]
        lines.append(f"Stacks: {', '.join(stacks)}")
        return "\n  ".join([f"{where}: {self.status}" + (f": {self.error}" if self.error else ""), *lines])


def replay_paths(paths: Iterable[Path]) -> Iterator[Verdict]:
    for path in paths:
        files = [path]
        if path.is_dir():
            files = sorted(f for f in path.rglob("*") if f.suffix.lower() in (".phh", ".phhs") and f.is_file())
        if not files:
            yield Verdict(path, None, "refused", "There is no .phh or .phhs file in this folder.")
        for file in files:
            try:
                hands = _read(file)
            except Refusal as refusal:
                yield Verdict(file, None, "refused", str(refusal))
            else:
                yield from (_judge(file, heading, fields) for heading, fields in hands)


def _read(file: Path) -> list[tuple[str | None, Any]]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_MEGABYTES * 2**20 + 1)
        if len(data) > MOST_MEGABYTES * 2**20:
            raise Refusal(f"The file is over the limit of {MOST_MEGABYTES} MB. Split it up.")
        fields = tomllib.loads(data.decode("utf-8-sig"), parse_float=Decimal)
    except OSError as error:
        raise Refusal(f"The file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal("The file is not UTF-8 text. Save it as UTF-8.") from None
    except ArithmeticError:
        raise Refusal("The file holds a number that is too large to read.") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The file is not valid TOML: {error}.") from None
    if not fields:
        raise Refusal("The file holds no hand.")
    many = "variant" not in fields and any(isinstance(value, dict) for value in fields.values())
    return list(fields.items()) if many else [(None, fields)]


def _judge(file: Path, heading: str | None, fields: Any) -> Verdict:
    try:
        history = History.read(fields)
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
