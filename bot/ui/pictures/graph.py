"""A player's winnings over time."""

from datetime import UTC, datetime
from io import BytesIO

from PIL import Image, ImageDraw

from bot.engine.chips import signed
from bot.services.records.stats import Graph
from bot.ui import dates
from bot.ui.pictures.canvas import GOLD, GREY, ROOM, WHITE, font
from bot.words import _, number, pgettext

_WIDTH, _HEIGHT = 1_600, 800  # Twice the size shown, for a smooth line.
_TOP, _BOTTOM, _RIGHT = 150, 680, 1_550
_RULE = (70, 74, 82)


def _label(graph: Graph, mark: int) -> str:
    if graph.by_day:
        return dates.short(datetime.fromtimestamp(mark, UTC), padded=True)
    return _("hand {number}", number=number(mark)) if mark else pgettext("graph", "start")


def graph_picture(graph: Graph) -> bytes:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), ROOM)
    pen, small = ImageDraw.Draw(image), font(50)
    first, (last, total) = graph.points[0][0], graph.points[-1]
    low, high = min(0, *(net for _, net in graph.points)), max(0, *(net for _, net in graph.points))
    left = 70 + max(small.getlength(signed(net)) for net in (low, high))

    def height(net: int) -> float:
        return _BOTTOM - (net - low) / (high - low or 1) * (_BOTTOM - _TOP)

    pen.text((40, 30), _("Cash winnings: {amount}", amount=signed(total)), WHITE, font(60))
    for net in {low, 0, high}:
        if net == 0 or abs(height(net) - height(0)) > 56:
            pen.line([(left, height(net)), (_RIGHT, height(net))], _RULE if net else GREY, 3)
            pen.text((left - 20, height(net)), signed(net), GREY, small, "rm")
    line = [(left + (mark - first) / (last - first) * (_RIGHT - left), height(net)) for mark, net in graph.points]
    pen.line(line, GOLD, 8, "curve")
    for mark, x, anchor in ((first, left, "la"), (last, _RIGHT, "ra")):
        pen.text((x, _BOTTOM + 36), _label(graph, mark), GREY, small, anchor)
    file = BytesIO()
    image.reduce(2).save(file, "PNG", compress_level=3)
    return file.getvalue()
