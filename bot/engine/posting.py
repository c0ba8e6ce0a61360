"""The chips that move by nobody's choice: forced bets going in, and an uncalled bet coming back."""

from bot.engine.moves import Event, EventKind
from bot.engine.player import Player
from bot.engine.rules import Setup


def post_forced_bets(setup: Setup, players: list[Player]) -> tuple[list[Event], int]:
    """What happened, and how many of the chips are dead: in the main pot, but part of nobody's stake."""
    events: list[Event] = []
    dead_chips = 0

    def post(kind: EventKind, amounts: tuple[int, ...], dead: bool = False) -> None:
        nonlocal dead_chips
        for player, amount in zip(players, amounts, strict=True):
            if amount and player.stack:
                posted = player.put_in(amount)
                straddles = kind == "blind" and player.index == setup.straddler
                events.append(
                    Event("straddle" if straddles else kind, 0, player.index, posted, all_in=not player.stack)
                )
                if dead:
                    dead_chips += posted
                    player.bet -= posted
                    player.paid -= posted

    if any(setup.antes):
        post("ante", setup.antes, dead=setup.dead_antes)
        events += collect_bets(players, street=0)
    if setup.dead_blinds:
        post("dead_blind", setup.dead_blinds, dead=True)
    post("blind", setup.blinds)
    return events, dead_chips


def collect_bets(players: list[Player], street: int) -> list[Event]:
    """Clear the bets into the pot. The event, if there is one, is of what nobody called."""
    bets = [player.bet for player in players]
    called, top = sorted(bets)[-2:]
    events = []
    if top > called:
        index = bets.index(top)
        players[index].put_in(called - top)
        events.append(Event("uncalled", street, index, top - called))
    for player in players:
        player.bet = 0
    return events
