"""The buttons that turn a page."""

from bot.ui.message import Button, Row, route

PAGE = 10


def pager(page: int, more: bool, *to: object) -> Row:
    """`to` is a route, to which the page is added."""
    if page == 1 and not more:
        return []
    return [
        Button("Previous", route(*to, page - 1), enabled=page > 1),
        Button("Next", route(*to, page + 1), enabled=more),
    ]
