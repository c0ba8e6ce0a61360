"""What the simulator's hosts choose. Each option has the values to draw from; one that is repeated is likelier."""

from bot.engine.chips import CHIP
from bot.engine.games import OFFERED
from bot.engine.rules import Stakes
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.tournament.schedule import Start
from bot.game.tournament.terms import Break
from tests.game.night import START

ROLE = 5

_WITH_BREAKS = (Stakes(CHIP, 2 * CHIP), Break(1, MINUTE), Stakes(50 * CHIP, 100 * CHIP, 100 * CHIP), Break(2))

_EITHER = {
    "game": [*OFFERED, *["holdem"] * len(OFFERED), *["dealers-choice", "pineapple"] * 3],
    "betting": [None, "limit", "pot-limit", "no-limit", "no-limit", "no-limit"],
    "clock": [0, 30, 60, 60, 12 * HOUR],
    "seats": [None, None, 2, 3, 4, 6],
    "wild": [(), (), (), (0,)],
    "muck": [False, True],
    "role": [None] * 9 + [ROLE],
    "computers": [0, 0, 0, 0, 0, 0, 1, 4],
}

TABLE = _EITHER | {
    "stakes": [None, Stakes(CHIP, 2 * CHIP), Stakes(100 * CHIP, 200 * CHIP)],
    "buy_in": [None, None, 60 * CHIP, 6_000 * CHIP],
    "ante": [None, None, 0, CHIP],
    "straddle": [False, True],
    "run_twice": [False, True],
    "bomb_every": [0, 0, 0, 1, 3],
}

TOURNAMENT = _EITHER | {
    "buy_in": [None, None, 0, 333, 4_000 * CHIP],
    "stack": [None, 10 * CHIP, 200 * CHIP],
    "speed": ["turbo", "normal"],
    "start": [None, None, *(Start(START + wait, "Europe/Berlin") for wait in (5 * MINUTE, 2 * HOUR, 6 * DAY))],
    "levels": [(), (), (Stakes(CHIP, 2 * CHIP), Stakes(100 * CHIP, 200 * CHIP, 5 * CHIP)), _WITH_BREAKS],
    "level_length": [None, (1, True), (3, True), (MINUTE, False), (3 * MINUTE, False)],
    "shares": [(), (), (), (5_000, 3_000, 2_000)],
    "late_levels": [0, 1, 4],
    "rebuy_levels": [0, 1, 4],
    "name": [""],
    "repeat": [None, None, "weekly"],
    "notify": [None, ROLE],
    "counts": [True, False],
    "max_rebuys": [None, None, 1],
    "bounty": [0, 0, 101, 100 * CHIP],
    "add_on": [0, 0, 100 * CHIP],
    "seeded": [0] * 9 + [5],
}
