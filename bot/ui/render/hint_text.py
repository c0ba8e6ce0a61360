"""A hint, in words that a beginner can read."""

from collections.abc import Sequence

from bot.engine.chips import chips
from bot.engine.moves import Move, Options
from bot.engine.record import Record
from bot.services.common.people import Person
from bot.services.views.table import PrivateView
from bot.strategy.hints import Hint
from bot.ui.render import text
from bot.words import N_, _, listed, ngettext, percent, pgettext

_MOST_RIVALS_NAMED = 3
_AIMS = {
    "value": N_("Betting this hand is for value: it gains when worse hands call."),
    "partly a bluff": N_(
        "Betting this hand is partly a bluff: it gains when others fold, and may still win if they call."
    ),
    "bluff": N_("Betting this hand is a bluff: it wins mostly by making better hands fold."),
    "pat bluff": N_("Standing pat with this hand is a bluff, and works only if you go on to bet."),
}
_REASONS = {
    "worth it": N_("So a call is worth its price."),
    "too dear": N_("So a call costs too much."),
    "close": N_("So the price is close either way."),
    "players behind": N_("Even so, a fold beats a call, because players who have yet to act may hold better hands."),
    "bets to come": N_("Even so, a fold beats a call, because more bets may come before the showdown."),
    "winnings to come": N_("Even so, a call beats a fold, because the later betting may win you more."),
}


def hint_words(cards: PrivateView, hint: Hint) -> str:
    table = cards.table
    assert table.hand
    lines = [f"💡 {would_do(hint, cards.record, cards.index, table.options)}"]
    if hint.aim:
        lines[0] += f" {_(_AIMS[hint.aim])}"
    if hint.chance is not None:
        lines.append(chance_words(hint, table.hand.people))
    if hint.needed is not None and table.options:
        lines.append(f"{price_words(hint, table.options)} {_(_REASONS[hint.reason]) if hint.reason else ''}".strip())
    return "\n".join(lines)


def would_do(hint: Hint, record: Record, index: int, options: Options | None) -> str:
    (usual, share), *others = [(_doing(move, record, index, options), often / 100) for move, often in hint.ways]
    if not others:
        return _("The computer would **{move}**.", move=usual)
    ways = [_("**{move}** ({share} of the time)", move=usual, share=percent(share))]
    ways += [f"{move} ({percent(often)})" for move, often in others]
    return _("The computer would {moves}.", moves=listed(ways, "or"))


def chance_words(hint: Hint, people: Sequence[Person]) -> str:
    words = _chance_to_win(hint, people)
    if hint.is_a_share:
        return f"{words} " + _("The pot can be won in parts, so that is your share of it, on average.")
    return words


def _chance_to_win(hint: Hint, people: Sequence[Person]) -> str:
    rounded = round(hint.chance or 0, 2)
    chance = (
        _("over 99%")
        if rounded > 0.99
        else _("under 1%")
        if rounded < 0.01
        else _("about {chance}", chance=percent(rounded))
    )
    if len(hint.against) > _MOST_RIVALS_NAMED:
        return _(
            "Against the {count} others who are in, your chance to win is {chance}.",
            count=len(hint.against),
            chance=chance,
        )
    return ngettext(
        "Against the hands that {names} may hold, your chance to win is {chance}.",
        "Against the hands that {names} may hold, your chance to win is {chance}.",
        len(hint.against),
        names=listed(text.name(people[rival], text.SHORT_NAME) for rival in hint.against),
        chance=chance,
    )


def price_words(hint: Hint, options: Options) -> str:
    price, needed = chips(options.to_call), percent(hint.needed or 0)
    if hint.for_prizes:
        return _(
            "With the prizes at stake, a call of {price} needs {needed} to break even.", price=price, needed=needed
        )
    return _("A call of {price} needs {needed} to break even.", price=price, needed=needed)


def _doing(move: Move, record: Record, index: int, options: Options | None) -> str:
    holding = record.holdings[index]
    if options is None and move.cards:
        return pgettext("it would", "throw {cards}", cards=text.cards(sorted(move.cards, reverse=True)))
    if options is None:
        return pgettext("it would", "keep every card (stand pat)")
    if move.kind == "raise" and move.to == holding.bet + holding.stack:
        return pgettext("it would", "go all in")
    amount = chips(move.to if move.kind == "raise" else options.to_call)
    return {
        "bet": pgettext("it would", "bet {amount}", amount=amount),
        "raise": pgettext("it would", "raise to {amount}", amount=amount),
        "complete": pgettext("it would", "complete to {amount}", amount=amount),
        "call": pgettext("it would", "call {amount}", amount=amount),
        "bring_in": pgettext("it would", "bring in {amount}", amount=amount),
        "check": pgettext("it would", "check"),
        "fold": pgettext("it would", "fold"),
    }[options.verb if move.kind == "raise" else move.kind]
