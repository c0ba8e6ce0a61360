from dataclasses import replace

from tests.ui.views import views_of


async def dealt_view(folder):
    return next(view for view in await views_of(folder, "holdem", hands=1) if view.hand)


def showing(view, record):
    """The view with another hand on it, between its first players."""
    count = len(record.holdings)
    seats = tuple(seat for seat in view.seats if seat.index < count)
    return replace(view, seats=seats, hand=replace(view.hand, people=view.hand.people[:count], record=record))
