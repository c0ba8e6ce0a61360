"""Shows one table: its message, its turn ping, and its players' private cards."""

from collections.abc import Callable, Sequence

from bot.game import happenings
from bot.game.durations import DAY, MINUTE
from bot.services.common.context import Context
from bot.services.records import histories, periods
from bot.services.running.handles import Session
from bot.services.views.table import TableView
from bot.ui.live.dms import CardDMs, ResultDMs
from bot.ui.live.panels import Panels
from bot.ui.live.pings import TurnPing
from bot.ui.live.posts import Posts
from bot.ui.live.recaps import RecapSender
from bot.ui.live.table_messages import TableMessages
from bot.ui.live.writer import Writer
from bot.ui.message import Attachment, Message
from bot.ui.render import seat_text, text
from bot.ui.render.recaps import cash
from bot.ui.render.recaps.pages import Page
from bot.ui.transport import errors
from bot.ui.transport.api import Api
from bot.ui.transport.direct import DirectMessages
from bot.ui.transport.reply import Reply
from bot.words import _

BURIED_BY = 5  # Messages.
TEXT_ONLY_SECONDS = 10 * MINUTE


class TableWriter(Writer):
    def __init__(
        self,
        api: Api,
        context: Context,
        direct: DirectMessages,
        posts: Posts,
        session: Session,
        retire: Callable[[], object],
    ) -> None:
        post = posts.claim_table(session.view.id)
        super().__init__(api, session.view.guild, post.message if post else None)
        self.session, self._posts, self._retire = session, posts, retire
        self._context, people = context, context.people
        self._dms = CardDMs(api, people, direct, session)
        self._results = ResultDMs(api, people, direct, session)
        self.panels = Panels(api, session, self._dms, lambda: self.message)
        self._ping = TurnPing(api, people, posts, session)
        self._messages = TableMessages(api.scheduler)
        self._recap = RecapSender(api, context, session.view.guild, "tables", session.view.id)
        self._page = post.page if post else None
        self._channel = self._trying = session.view.channel
        self._new_thread: int | None = None
        self._call_failed = False
        self._offered: TableView | None = None
        self._shown: TableView | None = None
        self._chat = 0
        self._text_only_until = 0.0
        self._had_picture = False
        self._files: Sequence[Attachment] | None = None  # Those that the message is known to have.
        self.maybe_posted = post is not None

    def __str__(self) -> str:
        return str(self.session)

    def changing(self, view: TableView) -> None:
        """The picture is drawn while the disk works. A writer that is behind may skip the view, so it draws none."""
        if self.is_idle and self._had_picture and not view.is_unseen:
            with self.api.languages.for_server(self.guild):
                self._messages.begin_picture(view)

    def changed(self, dealt: list[int]) -> None:
        view = self.session.view
        if view != self._offered:
            self._offer_held_seats(view, self._offered or view)
            self._offered = view
            self._ping.drop_if_past()
            self._results.follow(view)
            self.redraw()
        self.panels.refresh()
        for player in dealt:
            self._dms.deliver(player)

    def redraw(self) -> None:
        """A table that is unseen plays on as if it had been shown. `/poker table` still gets a look at it."""
        view = self.session.view
        if view.is_unseen and not (self.must_post and self.message and view.channel):
            self.session.shown(view)
        else:
            super().redraw()

    def heard_chat(self) -> None:
        self._chat += 1

    def buried(self) -> None:
        """Something as tall as the table has been posted under it."""
        self._chat = BURIED_BY

    def deleted(self, messages: set[int]) -> None:
        if self.message in messages:
            self.repost()
            self.session.timer.restart_turn_clock_once()

    async def write(self, reply: Reply | None) -> None:
        session, view = self.session, self.session.view
        self._trying = view.channel
        if view.channel is None and view.is_unseen:  # Its last person went while this write waited.
            session.shown(view)
            return
        if view.channel is None:
            await (self._end() if view.status == "closed" else self._make_thread(view))
            return
        old, old_view, same_place = self.message, self._shown, view.channel == self._channel
        new_page = view.page != self._page
        new_turn = view.actor is not None and (old_view is None or old_view.turn != view.turn)
        if new_page or not same_place or (new_turn and self._chat >= BURIED_BY):
            self.must_post = True
        self._had_picture = (
            self._context.servers[view.guild].pictures
            and self.api.scheduler.uptime() >= self._text_only_until
            and self.api.may_attach(view.channel)
        )
        make = self._messages.with_picture if self._had_picture else self._messages.in_words
        message = await make(view, session.deadline)
        same_files, self._files = message.files == self._files, None  # A write that fails may still have landed.
        posted = await self.put(view.channel, message, reply, f"table {view.id} page {view.page}", same_files)
        if not (posted and self.maybe_posted):
            self._files = message.files
        self._shown, self._page, self._channel = view, view.page, view.channel
        if posted:
            self._chat = 0
            # A finished hand's message stays, and so do its buttons unless one of them was for that moment.
            still_good = new_page and old_view is not None and old_view.status == "between"
            if old and old != self.message and same_place and not still_good:
                self.api.scheduler.spawn(self.api.tidy(view.channel, old, delete=not new_page))
            assert self.message
            self.api.scheduler.spawn(self._posts.save_table(view.id, self.message, view.page))
        failed_for = 0 if self.failing_since is None else self.api.scheduler.uptime() - self.failing_since
        session.shown(view, failed_for)
        self._results.shown(view)
        self.panels.follow_table(view.page)
        self._ping.follow(view, self.message)
        if self._call_failed and view.status != "closed":
            self._call_failed = False
            self.api.scheduler.spawn(self._call_players(view.channel))
        if view.status == "closed":
            if view.summary:
                await self._recap.send(view.channel, self._summary)
            await self._end()

    async def _summary(self, with_pictures: bool) -> list[Page]:
        context, view = self._context, self.session.view
        assert view.summary
        best = await histories.public_hand(context, view.guild, view.summary.hand_of_the_night)
        today = periods.date_at(context.scheduler.now(), periods.zone_of(context.servers[view.guild]))
        return cash.with_play_again(cash.pages(view.summary, best, today, with_pictures), view.id)

    def recovers(self, error: Exception) -> bool:
        if self._had_picture and errors.code(error) in errors.UPLOAD_REFUSED:
            self._text_only_until = self.api.scheduler.uptime() + TEXT_ONLY_SECONDS
            return True
        if errors.code(error) == errors.UNKNOWN_MESSAGE:
            self.session.timer.restart_turn_clock_once()
        return super().recovers(error)

    async def barred(self, gone: bool) -> None:
        self._text_only_until = 0  # So it was not the picture.
        if not (
            gone and self.session.view.tournament and self.session.view.status != "closed"
        ):  # It gets a new thread.
            self._results.report(self.session.view)
        if self.session.view.status == "closed":
            await self._end()
        elif gone:
            await self.session.channel_lost(self._trying)
        else:
            await self.session.door.halt("access")

    def _offer_held_seats(self, view: TableView, before: TableView) -> None:
        for person, until in view.held:
            if view.channel and all(other.id != person.id for other, _ in before.held):
                with self.api.languages.for_server(self.guild):
                    notice = seat_text.seat_held(view, person, until)
                self.api.scheduler.spawn(self.api.notify(view.channel, notice))

    async def _end(self) -> None:
        self._retire()
        await self.session.end_shown()

    async def _make_thread(self, view: TableView) -> None:
        assert view.tournament
        self._had_picture = False
        if self._new_thread is None:  # It is kept in case it cannot be stored at once.
            self._new_thread = await self.api.start_thread(
                view.tournament.home,
                name=_("Tournament {id}, table {number}", id=view.tournament.id, number=view.number),
                archive_minutes=10080 if view.clock > DAY // 2 else 1440,
            )
        await self.session.ask_game(None, happenings.get_thread, view.id, channel := self._new_thread)
        self._new_thread = None
        self._call_failed = not await self._call_players(channel)

    async def _call_players(self, channel: int) -> int | None:
        """A mention brings them into the thread."""
        view = self.session.view
        people = [seat.person for seat in view.seats if seat.person.user and not seat.gone]
        call = " ".join(
            [*map(text.mention, people), _("Your table is [here]({link}).", link=text.link(view.guild, channel))]
        )
        return await self.api.notify(channel, Message(call, pings=people))
