"""What a server's admins have chosen, and who may do what there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.engine.chips import CHIP, chips
from bot.engine.refusal import Refusal
from bot.engine.rules import HouseRules, ShortAllIn, Stakes
from bot.storage import documents
from bot.storage.database import Database


class Member(NamedTuple):
    """Whoever is asking, as Discord describes them at that moment."""

    guild: int
    user: int
    name: str
    is_admin: bool = False
    roles: frozenset[int] = frozenset()

    def require_admin(self, to: str) -> None:
        if not self.is_admin:
            raise Refusal(f"You need the Manage Server permission to {to}.")


@dataclass(frozen=True)
class ServerSettings:
    """Stored as JSON: a new field needs a default, and none may be renamed."""

    bankroll: int = 10_000 * CHIP
    topup_below: int = 1_000 * CHIP  # 0 turns top-ups off.
    topup_to: int = 2_000 * CHIP
    game: str = "holdem"
    stakes: Stakes = Stakes(10 * CHIP, 20 * CHIP)
    clock: int = 60
    cap: int = HouseRules.cap
    cap_lifts: bool = HouseRules.cap_lifts
    short_all_in: ShortAllIn = HouseRules.short_all_in
    channels: tuple[int, ...] = ()  # None listed means all.
    host_role: int | None = None

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.cap, self.cap_lifts, self.short_all_in)

    def may_run_games(self, member: Member) -> bool:
        """Whether the member has a host's powers at everybody's tables."""
        return member.is_admin or self.host_role in member.roles


_JSON = TypeAdapter(ServerSettings)
_DEFAULTS = ServerSettings()


class Servers:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._settings: dict[int, ServerSettings] = {}

    def __getitem__(self, guild: int) -> ServerSettings:
        return self._settings.get(guild, _DEFAULTS)

    async def load(self) -> None:
        stored = await documents.server_settings(self._db.reader)
        self._settings = {guild: _JSON.validate_json(settings) for guild, settings in stored}

    async def change(self, admin: Member, changes: Mapping[str, Any]) -> ServerSettings:
        admin.require_admin("change the settings")
        settings = replace(self[admin.guild], **changes)
        if settings.topup_to < settings.topup_below:
            raise Refusal(
                f"A top-up to {chips(settings.topup_to)} would not help a player with nearly "
                f"{chips(settings.topup_below)}. Make `topup_to` at least `topup_below`."
            )
        async with self._db.transaction() as tx:
            await documents.save_server_settings(tx, admin.guild, _JSON.dump_json(settings).decode())
        self._settings[admin.guild] = settings
        return settings
