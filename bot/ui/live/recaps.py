"""Posts the messages that tell how something ended: in order, and each once, though the bot is killed between two."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services.common.context import Context
from bot.storage import documents
from bot.storage.database import StorageError
from bot.ui.live.replays import hand_animation
from bot.ui.live.writer import nonce_for
from bot.ui.message import Attachment, Message
from bot.ui.pictures.painter import paint
from bot.ui.pictures.poster import Poster, poster_picture
from bot.ui.render.recaps.pages import Page, Picture
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.budget import Urgency

log = logging.getLogger(__name__)

_UPLOAD_TRIES = 2  # A slow line may never carry an animation, and the words must not wait for ever.


class RecapSender:
    """For the table, tournament or announcement with that number on that shelf, which is kept until this is done."""

    def __init__(self, api: Api, context: Context, guild: int, shelf: documents.Shelf, number: int) -> None:
        self._api, self._context, self._guild = api, context, guild
        self._shelf, self._number = shelf, number
        self._pages: list[Page] | None = None
        self._posted = 0
        self._upload_tries = _UPLOAD_TRIES

    async def send(self, channel: int, write: Callable[[bool], Awaitable[list[Page]]]) -> None:
        """`write` is told whether there may be pictures. After a failure, call it again to go on from there."""
        if self._pages is None:
            self._posted = await documents.pages_posted(self._context.db.reader, self._shelf, self._number)
            self._pages = await write(self._context.servers[self._guild].pictures and self._api.may_attach(channel))
        for message, picture in self._pages[self._posted :]:
            file = await self._drawn(picture) if picture and self._upload_tries else None
            await self._post(channel, message, file)
            self._posted += 1
            with suppress(StorageError):
                async with self._context.db.transaction() as tx:
                    await documents.save_pages_posted(tx, self._shelf, self._number, self._posted)

    async def _post(self, channel: int, message: Message, file: Attachment | None) -> None:
        """Discord drops a message that a kill kept from being marked as posted, since it has the same nonce."""
        nonce = nonce_for(channel, self._shelf, self._number, "recap", self._posted)
        await self._api.budget.turn(Urgency.TABLE)
        try:
            await self._api.send(channel, replace(message, files=[file]) if file else message, nonce)
        except errors.FAILURES as error:
            if file and errors.code(error) in errors.UPLOAD_REFUSED:
                self._upload_tries = 0
                return await self._post(channel, message, None)
            self._upload_tries -= bool(file)
            raise

    async def _drawn(self, picture: Picture) -> Attachment | None:
        try:
            if isinstance(picture, Poster):
                return Attachment("recap.png", await paint(partial(poster_picture, picture)), picture.alt_text)
            return await hand_animation(self._context, self._guild, picture.hand)
        except Exception:
            log.exception("A picture for the end of %s %d could not be drawn", self._shelf, self._number)
            return None
