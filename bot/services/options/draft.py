"""The options that somebody has chosen so far on a set-up card."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.engine.refusal import Refusal
from bot.game.table.options.every import OPTIONS
from bot.game.table.state import TableTerms
from bot.game.tournament.terms import Terms
from bot.services.common.servers import ServerSettings
from bot.services.options.declaring import Declared, declared
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions

Kind = Literal["cash", "practice", "tournament"]

_SUITED_TO_A_GAME = ("betting", "wild", "seats", *(each.key for each in OPTIONS))


@dataclass(frozen=True)
class Draft:
    """Its options may be at odds for a while, so that they can be chosen in any order."""

    kind: Kind
    chosen: Mapping[str, Any] = field(default_factory=dict)  # By field. The rest are the usual.

    @property
    def declaration(self) -> type[TableOptions] | type[TournamentOptions]:
        return TournamentOptions if self.kind == "tournament" else TableOptions

    @property
    def offered(self) -> dict[str, Declared]:
        return declared(self.declaration)

    @property
    def options(self) -> TableOptions | TournamentOptions:
        return self.declaration(**self.chosen)

    def terms(self, settings: ServerSettings, now: float | None = None) -> TableTerms | Terms:
        options = self.options
        return options.terms(settings) if isinstance(options, TableOptions) else options.terms(settings, now)

    def without(self, *keys: str) -> "Draft":
        return replace(self, chosen={key: value for key, value in self.chosen.items() if key not in keys})

    def choosing(self, key: str, value: Any, settings: ServerSettings) -> "Draft":
        """None is the usual. Another game or betting drops what only suited the last, as a speed drops a length."""
        draft = self.without(key) if value is None else replace(self, chosen={**self.chosen, key: value})
        if key in ("game", "betting"):
            return draft._suited(settings)
        return draft.without("level_length") if key == "speed" else draft

    def trimmed(self, settings: ServerSettings) -> "Draft":
        """Without whatever is the usual anyway, which then follows a change of game or stakes."""
        draft, terms = self, self._terms_if_any(settings)
        for key in self.chosen:
            if draft.without(key)._terms_if_any(settings) == terms:
                draft = draft.without(key)
        return draft

    def _suited(self, settings: ServerSettings) -> "Draft":
        kept, dropped = {"game": self.chosen.get("game")}, []
        for key in filter(self.chosen.__contains__, _SUITED_TO_A_GAME):
            tried = kept | {key: self.chosen[key]}
            if Draft(self.kind, tried)._terms_if_any(settings):
                kept = tried
            else:
                dropped.append(key)
        return self.without(*dropped)

    def _terms_if_any(self, settings: ServerSettings) -> TableTerms | Terms | None:
        try:
            return self.terms(settings)
        except Refusal:
            return None
