"""What a server's admins have chosen, and who may do what there."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.engine.chips import CHIP, MOST, chips
from bot.engine.games import GAMES, OFFERED, Betting
from bot.engine.refusal import Refusal
from bot.engine.rules import Format, HouseRules, ShortAllIn, Stakes
from bot.game.durations import DAY
from bot.game.tournament.points import MOST_FOR_A_PLACE, Counted, PointsRule
from bot.services.common.scheduler import Scheduler
from bot.storage import documents, set_aside
from bot.storage.database import Database, StorageError, Transaction
from bot.storage.forms import Form, Unreadable

Amount = Annotated[int, Field(ge=0, le=MOST)]
Points = Annotated[float, Field(ge=0, le=MOST_FOR_A_PLACE)]


class Member(NamedTuple):
    """Whoever is asking, as Discord describes them at that moment."""

    guild: int
    user: int
    name: str
    is_admin: bool = False
    roles: frozenset[int] = frozenset()

    def require_admin(self) -> None:
        if not self.is_admin:
            raise Refusal("You need the Manage Server permission to do that.")


@dataclass(frozen=True)
class ServerSettings:
    """The annotated bounds are checked as stored settings are read."""

    bankroll: Amount = 10_000 * CHIP
    topup_below: Amount = 1_000 * CHIP  # 0 turns top-ups off.
    topup_to: Amount = 2_000 * CHIP
    game: str = "holdem"
    stakes: Stakes = Stakes(10 * CHIP, 20 * CHIP)
    clock: Annotated[int, Field(ge=0, le=7 * DAY)] = 60
    cap: Annotated[int, Field(ge=0, le=20)] = HouseRules.cap
    cap_lifts: bool = HouseRules.cap_lifts
    short_all_in: ShortAllIn = HouseRules.short_all_in
    channels: tuple[int, ...] = ()  # None listed means all.
    host_role: int | None = None
    betting: Betting | None = None  # None is each game's own.
    pictures: bool = True
    muck: bool = False
    straddle: bool = False
    run_twice: bool = False
    timezone: str | None = None
    points: tuple[Points, ...] = ()
    knockout_points: Points = 0
    playing_points: Points = 0
    counted: Counted = "all"
    language: str = "en"

    def __post_init__(self) -> None:
        if self.game not in OFFERED:
            raise ValueError("There is no such game.")
        if not 0 < self.stakes.low <= self.stakes.high <= MOST:
            raise ValueError("The stakes are impossible.")
        if self.timezone is not None:
            ZoneInfo(self.timezone)  # It raises if there is no such zone.
        if self.topup_to < self.topup_below:
            raise Refusal(
                "A top-up to {topup_to} would not help a player with nearly {topup_below}. Make `topup_to` at least "
                "`topup_below`.",
                topup_to=chips(self.topup_to),
                topup_below=chips(self.topup_below),
            )

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.cap, self.cap_lifts, self.short_all_in)

    @property
    def points_rule(self) -> PointsRule:
        return PointsRule(self.points, self.knockout_points, self.playing_points)

    def format(self, game: str | None, betting: Betting | None, wild: tuple[int, ...] = ()) -> Format:
        """What a host asked for, with the defaults. A mix takes no default betting, which would cut games from it."""
        game = game or self.game
        usual = self.betting if game in GAMES and self.betting in GAMES[game].bettings else None
        return Format(game, betting or usual, self.house, wild)

    def may_run_games(self, member: Member) -> bool:
        """Whether the member has a host's powers at everybody's tables."""
        return member.is_admin or self.host_role in member.roles


SETTINGS_FORM = Form("settings", ServerSettings)
_DEFAULTS = ServerSettings()


class Servers:
    """Damaged settings stay stored as they are until an admin changes one, so that a restart lifts no limit."""

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db, self._scheduler = db, scheduler
        self._settings: dict[int, ServerSettings] = {}
        self._unreadable: dict[int, list[str]] = {}

    def __getitem__(self, guild: int) -> ServerSettings:
        """A setting that cannot be read has its default."""
        return self._settings.get(guild, _DEFAULTS)

    def unreadable(self, guild: int) -> list[str]:
        return self._unreadable.get(guild, [])

    def require_readable(self, guild: int, *needed: str) -> None:
        """Refuse if one of these settings cannot be read or, with none named, if any cannot."""
        lost = self.unreadable(guild)
        if any(name in lost for name in needed or lost):
            raise Refusal(
                "This has to wait, because I cannot read all of this server's poker settings. Games under way play on. "
                "Somebody with Manage Server can see what is lost with `/settings show`, "
                "and mend it with `/settings set`."
            )

    async def load(self) -> None:
        damaged = []
        for guild, text in await documents.server_settings(self._db.reader):
            try:
                self._settings[guild] = SETTINGS_FORM.read(text)
            except Unreadable:
                self._settings[guild], self._unreadable[guild] = SETTINGS_FORM.salvage(text)
                damaged.append(guild)
        with suppress(StorageError):  # They are then set aside at the next start, or the next change.
            async with self._db.transaction() as tx:
                for guild in damaged:
                    await self._read_or_set_aside(tx, guild)

    async def change(self, admin: Member, changes: Mapping[str, Any]) -> ServerSettings:
        """It also mends damage: an unreadable setting that is not given goes back to its default."""
        admin.require_admin()
        async with self._db.transaction() as tx:
            # Not from memory, which lags behind another change that is waiting for its commit.
            settings = replace(await self._read_or_set_aside(tx, admin.guild), **changes)
            await documents.save_server_settings(tx, admin.guild, SETTINGS_FORM.write(settings))
        self._settings[admin.guild] = settings
        self._unreadable.pop(admin.guild, None)
        return settings

    async def was_greeted(self, guild: int) -> bool:
        return await documents.was_greeted(self._db.reader, guild)

    async def note_greeted(self, guild: int) -> None:
        async with self._db.transaction() as tx:
            await documents.note_greeted(tx, guild)

    async def _read_or_set_aside(self, tx: Transaction, guild: int) -> ServerSettings:
        text = await documents.settings_of(tx, guild)
        if text is None:
            return _DEFAULTS
        try:
            return SETTINGS_FORM.read(text)
        except Unreadable as error:
            await set_aside.add(tx, "settings", guild, 0, text, str(error), self._scheduler.now())
            return SETTINGS_FORM.salvage(text)[0]
