"""Writes a finished hand as PHH."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Any

import tomli_w

from bot.engine.cards import RANKS, codes
from bot.engine.moves import RAISES, Event
from bot.engine.origin import Origin
from bot.engine.record import Record
from bot.history.phh import LETTERS, number
from bot.words import ENGLISH, speaking

_WORDS = {"fold": "f", "check": "cc", "call": "cc", "bring_in": "pb", "muck": "sm"}
_OUT_OF_TURN = "f # out of turn"
_HALT = "# settled as it stands"


@speaking(ENGLISH)
def export(record: Record, names: Sequence[str], hand_number: int, when: date, origin: Origin | None = None) -> str:
    """The file holds every card that the record does: pass one that is `seen_by` its reader."""
    setup, rules = record.setup, record.rules
    # PHH has no dead blind, but an ante that is not trimmed does the same.
    dead_blinds = setup.dead_blinds or (0,) * len(setup.antes)
    posts, lost_posts = _posts(record)
    fields: dict[str, Any] = {
        "variant": LETTERS[rules.variant.betting] + record.game.code,
        "ante_trimming_status": not (setup.dead_antes or any(dead_blinds) or any(lost_posts)),
        "antes": _by_position([sum(each) for each in zip(setup.antes, dead_blinds, lost_posts, strict=True)]),
    }
    if record.game.is_stud:
        fields["bring_in"] = number(rules.bring_in)
    else:
        blinds = [blind - post for blind, post in zip(setup.blinds, posts, strict=True)]
        fields["blinds_or_straddles"] = _by_position(blinds)
    if rules.variant.betting == "limit":
        fields |= {"small_bet": number(rules.small_bet), "big_bet": number(rules.big_bet)}
    else:
        fields["min_bet"] = number(rules.small_bet)
    actions = list(_actions(record))
    fields |= {
        "starting_stacks": [number(stack) for stack in setup.stacks],
        "actions": actions,
        "hand": hand_number,
        "year": when.year,
        "month": when.month,
        "day": when.day,
        **_time_and_place(when, origin or Origin()),
        "players": list(names),
        "finishing_stacks": [number(holding.stack) for holding in record.holdings],
        "_cap": rules.house.cap,
        "_cap_lifts": rules.house.cap_lifts,
        "_short_all_in": rules.house.short_all_in,
        "_chip": number(rules.chip),
    }
    if rules.wild:
        fields["_wild"] = "".join(RANKS[rank] for rank in rules.wild)
    if rules.big_blind_ante and not setup.bomb:
        fields["_big_blind_ante"] = number(rules.ante)
    if setup.bomb:
        fields["_bomb"] = True
    if setup.straddler is not None:
        fields["_straddler"] = setup.straddler + 1
    if record.second_board is not None:
        fields["_runs"] = 2
    extras = {"_dead_blinds": dead_blinds, "_posts": posts, "_lost_posts": lost_posts}
    fields |= {name: _by_position(amounts) for name, amounts in extras.items() if any(amounts)}
    if forfeits := [place for place, action in enumerate(actions, start=1) if action.endswith(_OUT_OF_TURN)]:
        fields["_forfeits"] = forfeits
    if record.halted:
        fields["_halt"] = actions.index(_HALT) + 1
    return tomli_w.dumps(fields)


def _posts(record: Record) -> tuple[list[int], list[int]]:
    """Each player's live blind posted out of turn, and the same again if they never played on it.

    PHH would take such a blind for a straddle. Left out, it is paid by its owner's call or raise, or else as an ante.
    """
    setup = record.setup
    last_in_turn = 1 if len(setup.stacks) == 2 else max(setup.big_blind, setup.straddler or 0)
    posts = [blind if index > last_in_turn else 0 for index, blind in enumerate(setup.blinds)]
    played = {event.player for event in record.events if event.kind in ("check", "call", *RAISES)}
    return posts, [0 if index in played else post for index, post in enumerate(posts)]


def _time_and_place(when: date, origin: Origin) -> dict[str, Any]:
    """PHH's `time` is when a hand began, and only its end is stored."""
    fields: dict[str, Any] = {}
    if isinstance(when, datetime):
        fields = {"_end_time": when.time(), "time_zone": when.tzname()}
    fields |= {
        "table": origin.table,
        "seat_count": origin.seats,
        "event": origin.name,
        "level": origin.level,
        "_tournament": origin.tournament,
    }
    return {name: value for name, value in fields.items() if value}


def _by_position(amounts: Sequence[int]) -> list[Any]:
    """PHH lists two players' forced bets in reverse."""
    return [number(amount) for amount in (amounts[::-1] if len(amounts) == 2 else amounts)]


def _actions(record: Record) -> Iterator[str]:
    for _, events in groupby(record.events, key=lambda event: event.street):
        street = list(events)
        if record.game.streets[street[0].street].draw and any(event.kind == "forfeit" for event in street):
            yield from _as_it_happened(record, street)
            continue
        # PHH has everybody throw before anybody is dealt to.
        yield from (_throw(event) for event in street if event.kind == "draw")
        dealt = [event for event in street if event.kind in ("down", "up")]
        shown_early = bool(dealt) and street[0].kind == "show"
        if shown_early:  # All-in hands are turned up before the street's cards come.
            yield from _lines(record, [event for event in street if event.kind == "show"])
            street = [event for event in street if event.kind != "show"]
        yield from _deals(dealt)
        yield from _lines(record, street)
    last_shown = {event.player: event.cards for event in record.card_events if event.kind == "show"}
    for player, cards in last_shown.items():
        if len(cards) < len(record.cards(player)):
            yield f"p{player + 1} sm {codes(record.cards(player))}"


def _deals(events: list[Event]) -> Iterator[str]:
    """A player's down cards share a line with the up cards that follow them. An extra card has its own."""
    deals: list[Event] = []
    for event in events:
        if event.kind == "up" and deals and (deals[-1].kind, deals[-1].player) == ("down", event.player):
            deals[-1] = event._replace(cards=deals[-1].cards + event.cards)
        else:
            deals.append(event)
    return (f"d dh p{deal.player + 1} {codes(deal.cards)}" for deal in deals)


def _as_it_happened(record: Record, events: list[Event]) -> Iterator[str]:
    """Who forfeits in a draw must have been dealt their new cards first."""
    for event in events:
        if event.kind == "draw":
            yield _throw(event)
        elif event.kind == "down":
            yield from _deals([event])
        else:
            yield from _lines(record, [event])


def _throw(event: Event) -> str:
    return f"p{event.player + 1} sd {codes(event.cards)}".rstrip()


def _lines(record: Record, events: list[Event]) -> Iterator[str]:
    for event in events:
        actor = f"p{event.player + 1}"
        if event.kind in _WORDS:
            yield f"{actor} {_WORDS[event.kind]}"
        elif event.kind == "forfeit":
            yield f"{actor} {_OUT_OF_TURN}"
        elif event.kind == "halt":
            yield _HALT
        elif event.kind in RAISES:
            yield f"{actor} cbr {number(event.amount)}"
        elif event.kind == "throw":
            yield _throw(event)
        elif event.kind in ("board", "second_board"):
            yield f"d db {codes(event.cards)}"
        elif event.kind == "show" and _shown_down(record, event.player):
            as_dealt = [card for card in record.cards(event.player) if card in event.cards]
            yield f"{actor} sm {codes(as_dealt)}"


def _shown_down(record: Record, player: int) -> bool:
    """PHH has no action for cards that are shown after the hand. They are named where they are dealt."""
    return record.showdown and player in record.live and not record.mucked(player)
