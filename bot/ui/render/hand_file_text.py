"""What is said with a player's file of hands."""

from bot.services.records.hand_files import HandFile
from bot.ui.message import Attachment, Message
from bot.ui.render import text

_FORMATS = {
    "pokerstars": ("my-hands.txt", "in PokerStars' text, for a tracker"),
    "phh": ("my-hands.phhs", "in PHH"),
}
_REFUSED = "Discord refused the upload, so I couldn't send your hands. Try later, or a shorter `period`."


def hand_file_message(file: HandFile) -> Message:
    notes = _left_out(file)
    if not file.numbers:
        return Message(
            "\n".join(["There is no hand to send.", *notes]) if notes else "You have no hands in that period."
        )
    name, format = _FORMATS[file.format]
    newest, oldest = file.numbers[0], file.numbers[-1]
    span = f"#{oldest} to #{newest}" if oldest < newest else f"#{newest}"
    first = f"**{text.count(len(file.numbers), 'hand')}** of yours ({span}) {format}, with only the cards that you saw."
    files = [Attachment(name, file.content)]
    return Message("\n".join([first, *notes]), files=files, secret=True, text_without_files=_REFUSED)


def _left_out(file: HandFile) -> list[str]:
    notes = []
    if file.cut:
        notes.append("The file is full, so your older hands are cut. `/hand` finds any one of them.")
    if file.unwritable:
        causes = ", ".join(f"{cause} ({count:,})" for cause, count in file.unwritable.most_common())
        left_out = text.count(file.unwritable.total(), "hand")
        notes.append(f"Left out: {left_out}. PokerStars' text cannot hold {causes}. `/hands format:phh` can.")
    if file.damaged:
        notes.append(f"Left out as damaged: {text.count(file.damaged, 'hand')}.")
    return notes
