"""A finished hand, in words and as a file."""

from bot.history.story import story
from bot.services.views.table import HandView
from bot.ui.message import Attachment, Message
from bot.ui.render import replay_text, review_text, text
from bot.words import _


def hand_message(hand: HandView, phh: str, reader: int) -> Message:
    lines, buttons = _hand_lines(hand), replay_text.buttons(hand.number)
    if any(person.user == reader for person in hand.people):
        buttons.append(review_text.button(hand.number))
    return Message(
        text.fitted(lines, more=_("… The file has the rest.")),
        [buttons],
        files=[Attachment(f"hand-{hand.number}.phh", phh.encode())],
        secret=True,
        text_without_files=text.fitted([_("Discord refused the upload, so there is no PHH file."), *lines]),
    )


def _hand_lines(hand: HandView) -> list[str]:
    first, *rest = story(hand.record, [text.name(person, 16) for person in hand.people])
    return [f"**{_('Hand #{number}', number=hand.number)}** · {first}", *map(text.with_cards, rest)]
