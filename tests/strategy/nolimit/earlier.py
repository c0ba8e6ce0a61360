"""The computer of an earlier release, from a checkout of it, at today's tables."""

import importlib
import random
import sys
from collections import defaultdict
from dataclasses import replace
from unittest.mock import patch

import numpy as np

import bot
from bot.engine.record import Record
from bot.strategy.nolimit.buckets import board_buckets, starting_buckets
from bot.strategy.nolimit.hands import ANY_HAND, HANDS, without


def earlier_computer(checkout):
    """Its module, which has `advise` and `decide`."""
    others = {name: module for name, module in sys.modules.items() if not name.startswith("bot.strategy")}
    with (
        patch.dict(sys.modules, others, clear=True),
        patch.object(bot, "__path__", [str(checkout / "bot")]),
        patch.object(bot, "strategy"),
    ):
        return importlib.import_module("bot.strategy.computer")


def sampled_strategy(computer):
    """As `every_hand`. It is too slow to ask about them all, so one hand speaks for each bucket of like strength."""

    def strategy(hand):
        record, seat = Record.of(hand).public, hand.actor
        possible = without(ANY_HAND, record.board)
        buckets = board_buckets(record.board, possible) if record.board else starting_buckets()
        rng, often = random.Random(str(record.board)), defaultdict(lambda: np.zeros(len(HANDS)))
        for bucket in buckets.order:
            alike = buckets.of_hand == bucket
            cards = HANDS[rng.choice(np.flatnonzero(alike * possible))]
            for move, part in computer.advise(_holding(record, seat, cards), seat, hand.options, rng).moves:
                often[move][alike] += part
        return dict(often)

    return strategy


def _holding(record, seat, cards):
    holdings = tuple(replace(each, down=cards) if index == seat else each for index, each in enumerate(record.holdings))
    events = (
        each._replace(cards=cards) if (each.kind, each.player) == ("down", seat) else each for each in record.events
    )
    return replace(record, holdings=holdings, events=tuple(events))
