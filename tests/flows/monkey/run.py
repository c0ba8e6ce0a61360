"""One run of the monkey, from an empty database. Its seed decides everything."""

import logging
from contextlib import asynccontextmanager

import pytest

from bot import locale
from bot.engine.refusal import Refusal
from tests.flows.monkey import rare, way_in  # noqa: F401  They add steps.
from tests.flows.monkey.coverage import count_results
from tests.flows.monkey.foreign import Proofreader
from tests.flows.monkey.invariants import INVARIANTS
from tests.flows.monkey.monkey import Monkey
from tests.flows.monkey.steps import STEPS, finish_every_hand, try_what_is_new
from tests.flows.monkey.tables import open_tables
from tests.flows.sim import simulated
from tests.locale.made_up import untranslated

DIARY_SHOWN = 12


async def _check(monkey):
    monkey.tables = open_tables(monkey.server)
    for invariant in INVARIANTS:
        await invariant(monkey)
    if monkey.proofreader:
        monkey.proofreader.read_what_stays_english()
    monkey.logged.clear()


def _listen(monkey, patch):
    """To the log, and for refusals."""
    handler = logging.Handler()
    handler.emit = monkey.logged.append
    patch.setattr(logging.root, "handlers", [handler])
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(logging.DEBUG)
    refuse = Refusal.__init__

    def counted(refusal, *words, **facts):
        monkey.refusals += 1
        refuse(refusal, *words, **facts)

    patch.setattr(Refusal, "__init__", counted)


@asynccontextmanager
async def monkey_in(folder, seed, made_up=False):
    """A failure inside it is told with the seed and the last actions.

    Everybody reads a made-up language, or else the English sentences, whichever language they choose.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(locale, "load", untranslated)
        async with simulated(folder, patch) as server:
            server.dice.seed(seed)
            monkey = Monkey(server, seed)
            monkey.after_each_action = _check
            _listen(monkey, patch)
            monkey.proofreader = Proofreader(monkey, patch) if made_up else None
            try:
                yield monkey
            except Exception as error:
                last = "\n".join(f"  {line:.400}" for line in monkey.diary[-DIARY_SHOWN:])
                error.add_note(f"Seed {seed}, action {len(monkey.diary)}, after:\n{last}")
                raise
            finally:
                for name in ("bot", "cogs"):
                    logging.getLogger(name).setLevel(logging.NOTSET)


async def play(monkey, actions, until=lambda coverage: False):
    """About this many more actions, and then every hand to its end."""
    end = len(monkey.diary) + actions
    while len(monkey.diary) < end and not until(monkey.coverage):
        (step,) = monkey.rng.choices(list(STEPS), list(STEPS.values()))
        await step(monkey)
        await try_what_is_new(monkey)
        count_results(monkey)
    await finish_every_hand(monkey)
    count_results(monkey)
