"""The words and buttons around a hand's replay."""

from bot.services.common.impostors import shown_name
from bot.services.common.servers import Member
from bot.ui.message import Attachment, Button, Message, Style, route
from bot.ui.render import text
from bot.words import N_, _, pgettext

SHARING = N_("Sharing the hand…")
SHARED = N_("The hand is shared in this channel.")
NOT_SHARED = N_("Discord did not take the replay, so nothing was shared. Please try again later.")


def buttons(number: int) -> list[Button]:
    return [
        Button(pgettext("button", "Replay"), route("replay", number)),
        Button(pgettext("button", "Share"), route("share", number)),
    ]


def replay_message(number: int, animation: Attachment) -> Message:
    return Message(
        _("**Hand #{number}** · Only you can see this replay.", number=number),
        [[Button(pgettext("button", "Share"), route("share", number))]],
        [animation],
        secret=True,
        text_without_files=_("Discord refused the upload, so there is no replay of hand #{number}.", number=number),
    )


def share_question(number: int) -> Message:
    return Message(
        _(
            "Post a replay of hand #{number} in this channel? You had cards in it that nobody else has seen.",
            number=number,
        ),
        [
            [
                Button(
                    pgettext("button", "Keep my cards hidden"), route("share-with", number, "public"), Style.primary
                ),
                Button(pgettext("button", "Show my cards"), route("share-with", number, "mine")),
                Button(pgettext("button", "Never mind"), route("dismiss")),
            ]
        ],
    )


def shared_message(number: int, sharer: Member, animation: Attachment, with_cards: bool) -> Message:
    """It is not `secret`: any card in it that was hidden is one that its owner has chosen to show."""
    name = text.safe(shown_name(sharer.name), text.NAME_LENGTH)
    if with_cards:
        return Message(
            _("**{name}** shares hand #{number}, and shows their cards.", name=name, number=number), files=[animation]
        )
    return Message(_("**{name}** shares hand #{number}.", name=name, number=number), files=[animation])
