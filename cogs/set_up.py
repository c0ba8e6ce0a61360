"""The set-up card, which opens a table or a lobby with nothing to type."""

from functools import cached_property
from typing import Any, cast

from bot.engine.refusal import Refusal
from bot.game.table import cash, hosting
from bot.services import lobbies, opening, set_up
from bot.services.options.draft import Draft, Kind
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.ui import parsing
from bot.ui.message import Message, route
from bot.ui.render import extras_text, seat_text
from bot.ui.render.set_up import menus, pages, values
from bot.ui.transport import access, errors
from bot.ui.transport.reply import Reply
from bot.ui.transport.request_limits import POST_COST
from bot.words import _
from cogs.base import pressed
from cogs.game_cog import GameCog
from cogs.options import read

MOST_CARDS = 2_000  # In all servers. The one that has been left longest expires first.


class SetUp(GameCog):
    @cached_property
    def _drafts(self) -> dict[str, Draft]:
        """By the id of the press that brought each card. A restart forgets them."""
        return {}

    def card(self, reply: Reply, key: str) -> menus.Card:
        if key not in self._drafts:
            raise Refusal("That set-up card has expired, so nothing was done. `/help` starts another.")
        settings = self.context.servers[reply.member.guild]
        return menus.Card(key, self._drafts[key], settings, self.context.scheduler.now())

    def keep(self, reply: Reply, key: str, draft: Draft) -> menus.Card:
        self._drafts.pop(key, None)
        self._drafts[key] = draft
        if len(self._drafts) > MOST_CARDS:
            del self._drafts[next(iter(self._drafts))]
        return self.card(reply, key)

    # Getting a card

    @pressed("set-up")
    async def begin(self, reply: Reply, kind: str) -> None:
        draft = await set_up.first_draft(self.context, reply.member.guild, reply.channel, cast(Kind, kind))
        await self.hand_over(reply, draft)

    @pressed("play-again")
    async def play_again(self, reply: Reply, table: str) -> None:
        draft = await set_up.draft_again(self.context, reply.member.guild, reply.channel, int(table))
        await self.hand_over(reply, draft)

    async def hand_over(self, reply: Reply, draft: Draft) -> None:
        """Nobody is led through a card that they could not open."""
        self.context.bans.require_none(reply.member)
        if offer := self.game_under_way(reply, draft.kind):
            await reply.tell(offer)
            return
        await self.check_may_host(reply, practice=draft.kind == "practice")
        await reply.tell(pages.first_page(self.keep(reply, str(reply.interaction.id), draft)))

    def game_under_way(self, reply: Reply, kind: Kind) -> Message | None:
        session, director = self.directory.channels.get(reply.channel), self.directory.tournaments.get(reply.channel)
        if director and (kind == "tournament" or (kind == "cash" and session and session.view.tournament)):
            words = _(
                "This channel has a tournament already: `/tournament status` shows it. Another needs another channel."
            )
            return Message(words)
        if session and kind == "cash":
            return seat_text.already_open(session.view, reply.member.user)
        return None

    # Filling it in

    @pressed("set-up-page")
    async def turn(self, reply: Reply, key: str, page: str) -> None:
        card = self.card(reply, key)
        await reply.show(pages.first_page(card) if page == pages.FIRST else pages.second_page(card))

    @pressed("set-up-option")
    async def offer(self, reply: Reply, key: str) -> None:
        await reply.show(pages.second_page(self.card(reply, key), reply.values[0]))

    @pressed("set-up-pick")
    async def pick(self, reply: Reply, key: str, page: str, field: str) -> None:
        draft, picked = self.card(reply, key).draft, reply.values[0]
        if not picked.startswith(menus.OTHER):
            await self.choose(reply, key, page, field, picked)
            return
        option = draft.offered[field]
        begun = values.as_typed(option, draft.chosen[field]) if field in draft.chosen else ""
        answer = route("set-up-typed", key, page, field)
        await reply.ask(_("Set-up"), _(option.label), "", answer, begun, parsing.LONGEST_LIST, _(option.about))

    @pressed("set-up-typed")
    async def typed(self, reply: Reply, key: str, page: str, field: str) -> None:
        await self.choose(reply, key, page, field, reply.values[0])

    @pressed("set-up-set")
    async def choose(self, reply: Reply, key: str, page: str, field: str, typed: str) -> None:
        card = self.card(reply, key)
        value = None if typed == menus.USUAL else self.value_of(reply, card.draft, field, typed)
        card = self.keep(reply, key, card.draft.choosing(field, value, card.settings))
        await reply.show(pages.first_page(card) if page == pages.FIRST else pages.second_page(card, field))

    def value_of(self, reply: Reply, draft: Draft, field: str, typed: str) -> Any:
        """As the command would read it."""
        option = draft.offered[field]
        if listed := menus.listed_values(draft, field):
            return listed[typed]
        if isinstance(option.typed, range):
            return parsing.whole_number(typed, option.typed)
        given = reply.picked_role if option.typed in ("role", "role to ping") else typed
        return read(draft.declaration, {option.name: given}, self.readers(reply))[field]

    # Opening it

    @pressed("set-up-open")
    async def open(self, reply: Reply, key: str, buy_in: str, bringing: str = "") -> None:
        card = self.card(reply, key)
        options = card.draft.options
        if str(card.draft.terms(card.settings).buy_in) != buy_in:
            await reply.show(pages.first_page(card))
            raise Refusal("The buy-in has changed, so nothing was done. Look at the card again.")
        if isinstance(options, TournamentOptions):
            await self.open_lobby(reply, options)
        elif options.computers:
            await self.open_practice(reply, options)
        else:
            await self.open_table(
                reply, options, route("set-up-open", key, buy_in), int(bringing) if bringing else None
            )

    async def open_lobby(self, reply: Reply, options: TournamentOptions) -> None:
        await self.check_may_host(reply, "embed_links", practice=bool(options.computers))
        director = await lobbies.create_tournament(self.directory, reply.member, reply.channel, options)
        if not options.computers:
            await reply.show(_("The lobby is open. Everybody who plays presses **Register**, you included."))
        await self.show_new_lobby(reply, director)

    async def open_table(self, reply: Reply, options: TableOptions, again: str, bringing: int | None) -> None:
        await self.check_may_host(reply)
        try:
            session = await opening.open_table(self.directory, reply.member, reply.channel, options, bringing)
        except cash.MustBring as more:
            await reply.show(extras_text.bringing(more, route(again, more.amount)))
            return
        await reply.show(
            _("The table is open, and you have a seat. Friends press **Join**, and then you press **Deal**.")
        )
        await self.show_new_table(reply, session)

    async def open_practice(self, reply: Reply, options: TableOptions) -> None:
        """There is nobody to wait for, so it deals at once."""
        await self.check_may_host(reply, practice=True)
        channel = await self.thread_beside(reply) if reply.channel in self.directory.channels else reply.channel
        session = await opening.open_table(self.directory, reply.member, channel, options)
        if channel == reply.channel:
            await reply.show(_("You are dealt in. **My cards** shows your hand, and a **Hint** on your turn."))
        else:
            await reply.show(_("This channel has a table already, so yours is in {thread}.", thread=f"<#{channel}>"))
        await self.show_new_table(reply, session)
        await session.ask(reply.member, hosting.start_dealing)

    async def thread_beside(self, reply: Reply) -> int:
        self.context.bans.require_none(reply.member)
        for view in (each.view for each in self.directory.channels.values()):
            is_theirs = (view.guild, view.host.user) == (reply.member.guild, reply.member.user)
            if is_theirs and not view.policy.uses_bankrolls and not view.tournament:
                raise Refusal("You have a practice table already, in {channel}.", channel=f"<#{view.channel}>")
        no_room = Refusal("This channel has a table already, and I cannot make a thread here. Use another channel.")
        if access.no_threads(reply.interaction):
            raise no_room
        self.charge(reply, POST_COST)
        try:
            with self.for_everybody(reply):
                return await self.api.start_thread(reply.channel, _("Practice"), archive_minutes=1440)
        except errors.FAILURES:
            raise no_room from None
