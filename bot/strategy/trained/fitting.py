"""Finds the trained spot that is nearest to a real one."""

from dataclasses import replace

from bot.engine.moves import RAISES
from bot.engine.record import Record
from bot.engine.rules import HouseRules, Rules, Setup
from bot.strategy.trained.spots import CALL, CAP, FOLD, RAISE, Spot, after, first_spot, is_over, may_raise

GAMES = ("holdem", "draw")
FULL_TABLE = 6
_SHORT_STACK = 8  # In big blinds, as the hand begins.
_ACTIONS = {"fold": FOLD, "check": CALL, "call": CALL} | dict.fromkeys(RAISES, RAISE)


def nearest_spot(record: Record, index: int) -> Spot | None:
    """None where the trained game is too unlike this one."""
    if not _like_the_training(record.setup) or _short_stacked(record, index):
        return None
    seats = _seats(record)
    if seats is None:
        return None
    spot = first_spot(2 if len(record.holdings) == 2 else FULL_TABLE, record.game.has_draws)
    for _ in range(spot.seats - len(seats)):
        spot = after(spot, FOLD)
    for event in record.events:
        if event.all_in or event.kind == "forfeit":
            return None
        if event.player not in seats:
            continue
        if event.kind == "draw":
            spot = after(spot, len(event.cards))
        elif event.kind in _ACTIONS:
            action = _ACTIONS[event.kind]
            # With a higher cap, the first raise too many is read as a call, and the rest of its round is left out.
            if spot.stage == _stage(record, event.street):
                if spot.actor != seats[event.player]:
                    return None
                spot = after(spot, CALL if action == RAISE and not may_raise(spot) else action)
            elif action == FOLD:
                return None
        if is_over(spot):
            return None
    return spot if spot.actor == seats[index] and spot.stage <= _stage(record, record.street) else None


def _stage(record: Record, street: int) -> int:
    """Of the street's betting."""
    return 2 * street if record.game.has_draws else street


def _like_the_training(setup: Setup) -> bool:
    rules, house = setup.rules, setup.rules.house
    # Built from the fields that are known here, so that any rule added later makes it differ.
    plain = Rules(
        rules.variant,
        rules.small_bet,
        rules.big_bet,
        rules.small_blind,
        big_blind=rules.small_bet,
        ante=rules.ante,
        chip=rules.chip,
        house=HouseRules(house.cap, house.cap_lifts, house.short_all_in),
        raises_end_after=rules.raises_end_after,
        muck=rules.muck,
        big_blind_ante=rules.big_blind_ante,
    )
    return (
        rules.variant.game in GAMES
        and rules.variant.betting == "limit"
        and setup == replace(Setup.usual(plain, setup.stacks), antes=setup.antes, dead_antes=setup.dead_antes)
        and 1.5 <= rules.big_bet / rules.small_bet <= 2.5
        and sum(setup.antes) <= rules.big_blind
        and (house.cap == 0 or house.cap >= CAP - 1)
    )


def _short_stacked(record: Record, index: int) -> bool:
    stacks = record.setup.stacks
    deepest_rival = max(stacks[rival] for rival in record.live if rival != index)
    return min(stacks[index], deepest_rival) < _SHORT_STACK * record.rules.big_blind


def _seats(record: Record) -> dict[int, int] | None:
    """Each player's trained seat. Those that a small table lacks fold first. A large one drops early folders."""
    players = list(range(len(record.holdings)))
    if len(players) > FULL_TABLE:
        entered = {event.player for event in record.events if _ACTIONS.get(event.kind, FOLD) != FOLD}
        gone = [player for player in players[2:] if record.holdings[player].folded and player not in entered]
        players = [player for player in players if player not in gone[: len(players) - FULL_TABLE]]
    if len(players) > FULL_TABLE:
        return None
    empty = FULL_TABLE - len(players)
    return {player: place if place < 2 else place + empty for place, player in enumerate(players)}
