"""Who knocked out whom."""

from bot.engine.record import Record


def knockouts(record: Record) -> dict[int, tuple[int, ...]]:
    """For each player who lost everything in a finished hand, those who share the knockout, in the hand's order."""
    assert record.over
    return {index: _takers(record, index) for index, holding in enumerate(record.holdings) if not holding.stack}


def _takers(record: Record, loser: int) -> tuple[int, ...]:
    """The winners of the pot that held the loser's last chips, on either board. A low hand knocks nobody out."""
    last_pot = max(number for number, pot in enumerate(record.pots) if loser in pot.players)
    return tuple(sorted({award.player for award in record.awards if award.pot == last_pot and award.half != "low"}))
