"""Finds the trained spot that is nearest to a real one."""

from dataclasses import replace
from typing import NamedTuple

from bot.engine.moves import RAISES, Event
from bot.engine.record import Record
from bot.engine.rules import HouseRules, Rules, Setup, Variant
from bot.strategy.trained import spots
from bot.strategy.trained.spots import CALL, CAP, FOLD, RAISE, Spot, after, first_spot, is_over, may_raise

TRAINED = {  # The name of each one's tables.
    Variant("holdem", "limit"): "holdem",
    Variant("draw", "limit"): "draw",
    Variant("draw", "pot-limit"): "pot-limit-draw",
}
FULL_TABLE = 6
_SHORT_STACK = 8  # In big blinds, as the hand begins.
_POT_LIMIT_STACKS = 50, 200  # Likewise: the least and the most.
_LEAST_OF_POT = 0.7  # A smaller pot-limit raise is too unlike the trained one.
_ACTIONS = {"fold": FOLD, "check": CALL, "call": CALL} | dict.fromkeys(RAISES, RAISE)


class Fit(NamedTuple):
    name: str  # Of the tables.
    spot: Spot


def fits(record: Record) -> dict[int, Fit]:
    """For each move that the tables would have made, by its place in the events."""
    return {
        place: Fit(TRAINED[record.rules.variant], spot)
        for place, spot in _spots_met(record).items()
        if place < len(record.events) and _stacks_fit(record, record.events[place].player)
    }


def nearest_spot(record: Record, index: int) -> Spot | None:
    """None where the trained game is too unlike this one."""
    spot = _spots_met(record).get(len(record.events))
    if spot is None or not _stacks_fit(record, index):
        return None
    return spot if spot.actor == _seats(record)[index] and spot.stage <= _stage(record, record.street) else None


def _spots_met(record: Record) -> dict[int, Spot]:
    """The spot before each move and after the last, by place in the events, for as long as the hand fits."""
    met: dict[int, Spot] = {}
    seats = _seats(record)
    if not _like_the_training(record.setup) or len(seats) > FULL_TABLE:
        return met
    pot_limit = record.rules.variant.betting == "pot-limit"
    spot = first_spot(2 if len(record.holdings) == 2 else FULL_TABLE, record.game.has_draws, pot_limit)
    for _ in range(spot.seats - len(seats)):
        spot = after(spot, FOLD)
    paid_earlier = 0  # By each player, on the streets before.
    for place, event in enumerate(record.events):
        if event.all_in or event.kind == "forfeit":
            return met
        if event.player not in seats:
            continue
        if event.kind == "draw":
            met[place], paid_earlier = spot, spots.most_paid(spot)
            spot = after(spot, len(event.cards))
        elif event.kind in _ACTIONS:
            action = _ACTIONS[event.kind]
            if pot_limit and action == RAISE and not _raise_fits(record, event, spot, paid_earlier):
                return met
            # With a higher cap, the first raise too many is read as a call, and the rest of its round is left out.
            if spot.stage == _stage(record, event.street):
                if spot.actor != seats[event.player]:
                    return met
                if action == RAISE and not may_raise(spot):
                    action = CALL
                else:
                    met[place] = spot
                spot = after(spot, action)
            elif action == FOLD:
                return met
        if is_over(spot):
            return met
    return met | {len(record.events): spot}


def _raise_fits(record: Record, event: Event, spot: Spot, paid_earlier: int) -> bool:
    trained_to = spots.most_paid(spot) - paid_earlier + spots.raise_by(spot)
    return may_raise(spot) and 2 * event.amount / record.rules.big_blind >= _LEAST_OF_POT * trained_to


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
        rules.variant in TRAINED
        and setup == replace(Setup.usual(plain, setup.stacks), antes=setup.antes, dead_antes=setup.dead_antes)
        and (rules.variant.betting != "limit" or 1.5 <= rules.big_bet / rules.small_bet <= 2.5)
        and sum(setup.antes) <= rules.big_blind
        and (house.cap == 0 or house.cap >= CAP - 1)
    )


def _stacks_fit(record: Record, index: int) -> bool:
    stacks = record.setup.stacks
    deepest_rival = max(stacks[rival] for rival in record.live if rival != index)
    depth = min(stacks[index], deepest_rival) / record.rules.big_blind
    least, most = _POT_LIMIT_STACKS
    return depth >= _SHORT_STACK if record.rules.variant.betting == "limit" else least <= depth <= most


def _seats(record: Record) -> dict[int, int]:
    """Each player's trained seat. Those that a small table lacks fold first. A large one drops early folders."""
    players = list(range(len(record.holdings)))
    if len(players) > FULL_TABLE:
        entered = {event.player for event in record.events if _ACTIONS.get(event.kind, FOLD) != FOLD}
        gone = [player for player in players[2:] if record.holdings[player].folded and player not in entered]
        players = [player for player in players if player not in gone[: len(players) - FULL_TABLE]]
    empty = max(FULL_TABLE - len(players), 0)
    return {player: place if place < 2 else place + empty for place, player in enumerate(players)}
