"""The few words that go with a table's picture, so that they, it and the buttons fit a phone's screen."""

from bot.engine.chips import chips
from bot.services.views.table import HandView, TableView
from bot.ui.render import picker, seat_text, table_text, text
from bot.words import _, ngettext

# In characters. A phone shows about 40 to a line.
_ACTIONS_LENGTH = 90
_WINNERS_LENGTH = 240

_MOST_LINES = 7
_MOST_LAST_WINNERS = 3


def caption(view: TableView, deadline: float) -> str:
    hand = view.hand
    heading, status = table_text.heading_line(view), table_text.status_line(view, deadline)
    if not hand:
        return "\n".join([heading, *_news(view), status])
    pot, shown = table_text.pot_lines(hand.record), _shown_afterwards(hand)
    room = _MOST_LINES - len([heading, *pot, *shown, status])
    winners = _winners(hand, room) if hand.record.over else []
    actions = table_text.latest_actions(hand, text.SHORT_NAME, _ACTIONS_LENGTH)[0]
    lately = [] if len(winners) > 1 else [*_news(view), *actions[-2:]][len(winners) - room :]
    return "\n".join([heading, *seat_text.next_terms(view), *lately, *pot, *winners, *shown, status])


def _news(view: TableView) -> list[str]:
    """What came before the hand, until its first round of betting is over."""
    if not view.hand and view.status == "waiting":
        return [table_text.terms_line(view), *_before(view), _seated(view)]
    if called := picker.lines(view):
        return called
    return [] if view.hand and (view.hand.record.street or view.hand.record.over) else _before(view)


def _seated(view: TableView) -> str:
    host = None if view.tournament else view.host.id
    people = [seat.person for seat in view.seats if not seat.gone]
    bold = {each.id: f"**{text.name(each, text.SHORT_NAME)}**" for each in people}
    names = [_("{name} (host)", name=name) if each == host else name for each, name in bold.items()]
    return _("Seated: {names}", names=", ".join(names)) if names else _("Seated: nobody")


def _before(view: TableView) -> list[str]:
    if view.voided is not None:
        return [f"-# {_(table_text.VOIDED)}"]
    if view.previous:
        return [_last_hand(view.previous)]
    if view.high_cards:
        card = max(card for _person, card in view.high_cards)
        return ["-# " + _("High card for the button: {cards}", cards=text.cards([card]))]
    return []


def _last_hand(hand: HandView) -> str:
    """Each winner's own amount, the largest first."""
    record = hand.record
    winners = sorted(
        {award.player for award in record.awards} or record.live, key=lambda each: (-record.won(each), each)
    )
    wins = [
        _("{name} won {won}", name=text.name(hand.people[each], text.SHORT_NAME), won=chips(record.won(each)))
        for each in winners
    ]
    if len(wins) > _MOST_LAST_WINNERS:
        told = _MOST_LAST_WINNERS - 1
        wins[told:] = [_("{count} others won the rest", count=len(wins) - told)]
    return "-# " + _("Last hand: {wins}", wins=", ".join(wins))


def _shown_afterwards(hand: HandView) -> list[str]:
    """The latest hand that its player chose to show. The picture has them all."""
    record = hand.record
    last = record.events[-1]
    if last.kind != "show" or not record.over:
        return []
    index = last.player
    if record.showdown and not record.holdings[index].folded and not record.mucked(index):
        return []
    return [
        "-# "
        + _(
            "{name} shows {cards}",
            name=text.name(hand.people[index], text.SHORT_NAME),
            cards=table_text.cards_seen(record, index),
        )
    ]


def _winners(hand: HandView, most: int) -> list[str]:
    """As many as fit, beginning with the first of each board. The picture marks them all."""
    lines = table_text.outcome(hand, text.SHORT_NAME, brief=True)
    told = len(lines) if len(lines) <= most else most - 1
    while told > 1 and sum(map(len, lines[:told])) > _WINNERS_LENGTH:
        told -= 1
    second_board = len({award.player for award in hand.record.runs[0].awards})
    if 1 < told <= second_board < len(lines):
        lines.insert(told - 1, lines.pop(second_board))
    more, command = len(lines) - told, _("`/hand number:{number}`", number=hand.number)
    if hand.record.second_board:
        rest = "-# " + ngettext(
            "And {n} more win: see {command}", "And {n} more wins: see {command}", more, command=command
        )
    else:
        rest = "-# " + ngettext(
            "And {n} more winner: see {command}", "And {n} more winners: see {command}", more, command=command
        )
    return [f"🏆 **{line}**" for line in lines[:told]] + ([rest] if lines[told:] else [])
