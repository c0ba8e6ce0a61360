"""What is said with a player's file of hands."""

from bot.services.records.hand_files import HandFile
from bot.ui.message import Attachment, Message
from bot.words import N_, _, ngettext, number

_NAMES = {"pokerstars": "my-hands.txt", "phh": "my-hands.phhs"}
_REFUSED = N_("Discord refused the upload, so I couldn't send your hands. Try later, or a shorter `period`.")


def hand_file_message(file: HandFile) -> Message:
    notes = _left_out(file)
    if not file.numbers:
        return Message(
            "\n".join([_("There is no hand to send."), *notes]) if notes else _("You have no hands in that period.")
        )
    newest, oldest = file.numbers[0], file.numbers[-1]
    span = _("#{oldest} to #{newest}", oldest=oldest, newest=newest) if oldest < newest else f"#{newest}"
    hands = ngettext("{n} hand", "{n} hands", len(file.numbers))
    if file.format == "phh":
        first = _("**{hands}** of yours ({span}) in PHH, with only the cards that you saw.", hands=hands, span=span)
    else:
        first = _(
            "**{hands}** of yours ({span}) in PokerStars' text, for a tracker, with only the cards that you saw.",
            hands=hands,
            span=span,
        )
    files = [Attachment(_NAMES[file.format], file.content)]
    return Message("\n".join([first, *notes]), files=files, secret=True, text_without_files=_(_REFUSED))


def _left_out(file: HandFile) -> list[str]:
    notes = []
    if file.cut:
        notes.append(_("The file is full, so your older hands are cut. `/hand` finds any one of them."))
    if file.unwritable:
        causes = ", ".join(f"{_(cause)} ({number(count)})" for cause, count in file.unwritable.most_common())
        left_out = ngettext("{n} hand", "{n} hands", file.unwritable.total())
        notes.append(
            _(
                "Left out: {left_out}. PokerStars' text cannot hold {causes}. `/hands format:phh` can.",
                left_out=left_out,
                causes=causes,
            )
        )
    if file.damaged:
        notes.append(ngettext("Left out as damaged: {n} hand.", "Left out as damaged: {n} hands.", file.damaged))
    return notes
