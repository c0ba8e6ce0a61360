"""The buttons that turn a page."""

from bot.ui.message import Button, Row, route
from bot.words import pgettext

PAGE = 10


def pager(page: int, more: bool, *to: object) -> Row:
    """`to` is a route, to which the page is added."""
    if page == 1 and not more:
        return []
    return [
        Button(pgettext("button", "Previous"), route(*to, page - 1), enabled=page > 1),
        Button(pgettext("button", "Next"), route(*to, page + 1), enabled=more),
    ]
