"""The menu for each option. A choice's value is what would be typed for it."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, get_args, get_type_hints
from zoneinfo import ZoneInfo

from bot.engine.chips import CHIP, chips
from bot.engine.games import GAMES, OFFERED, Game, Mix
from bot.engine.rules import Format, Stakes
from bot.game.durations import HOUR, MINUTE
from bot.services.common.servers import ServerSettings
from bot.services.options.declaring import Declared
from bot.services.options.draft import Draft
from bot.ui.message import Choice, Menu, RoleMenu, route
from bot.ui.render.set_up import values
from bot.words import N_, _

USUAL, OTHER = "-usual", "-other"  # Choices that are no values.
MOST_CHOICES, LONGEST_LABEL = 25, 100
EVENING = time(20)

_COMMON: dict[str, tuple[Any, ...]] = {
    "stakes": tuple(Stakes(low * CHIP, 2 * low * CHIP) for low in (1, 5, 10, 25, 50)),
    "buy_in": tuple(each * CHIP for each in (100, 500, 1_000, 2_000, 5_000)),
    "stack": tuple(each * CHIP for each in (1_500, 5_000, 10_000, 20_000)),
    "clock": (30, MINUTE, 2 * MINUTE, 5 * MINUTE, 12 * HOUR),
    "wild": ((0,), (1, 7)),
    "shares": ((10_000,), (6_500, 3_500), (5_000, 3_000, 2_000)),
    "level_length": ((15 * MINUTE, False), (30 * MINUTE, False), (10, True)),
    "late_levels": (2, 4, 6),
    "rebuy_levels": (2, 4, 6),
    "max_rebuys": (1, 2, 3),
    "bomb_every": (5, 10, 20),
    "bounty": tuple(each * CHIP for each in (50, 100, 250)),
    "add_on": tuple(each * CHIP for each in (2_500, 5_000)),
    "seeded": (4, 6, 9),
    "computers": (3, 5, 8, 17),
}
_ABOUT: dict[object, str] = {
    "limit": N_("Bets are a fixed size, which is the easiest to learn"),
    "pot-limit": N_("Bet up to the size of the pot"),
    "no-limit": N_("Bet up to all your chips"),
    "turbo": N_("The stakes rise fast, for a short game"),
    "normal": N_("About twice as long as turbo"),
    "slow": N_("About twice as long as normal"),
}
_MIXES = {True: N_("The players take turns to pick the game"), False: N_("Several games in turn")}


@dataclass(frozen=True)
class Card:
    key: str
    draft: Draft
    settings: ServerSettings
    now: float

    @property
    def format(self) -> Format:
        return self.settings.format(self.draft.chosen.get("game"), None)

    def value(self, key: str) -> Any:
        """What was chosen or, if it is known, the usual."""
        format = self.format
        usual = {
            "game": format.game,
            "betting": format.betting if format.mix else format.variants[0].betting,
            "stakes": self.settings.stakes,
            "clock": self.settings.clock,
            "speed": self.draft.offered[key].default,
        }
        return self.draft.chosen.get(key, usual.get(key))

    def label(self, key: str, value: Any) -> str:
        option = self.draft.offered[key]
        words = _(
            "{option}: {value}", option=_(option.label), value=values.shown(option, value, self.settings.timezone)
        )
        return words if len(words) <= LONGEST_LABEL // 2 else f"{words[: LONGEST_LABEL // 2 - 1]}…"


def listed_values(draft: Draft, key: str) -> dict[str, Any]:
    """By what is typed, every value of an option that has only a few. Any other has none."""
    typed = draft.offered[key].typed
    if isinstance(typed, range) and len(typed) < MOST_CHOICES:
        return {str(each): each for each in typed}
    return {} if typed else {str(each): each for each in _of_type(get_type_hints(draft.declaration)[key])}


def _of_type(hint: Any) -> list[Any]:
    if hint is bool:
        return [True, False]
    return [hint] if isinstance(hint, str) else [each for part in get_args(hint) for each in _of_type(part)]


def game_choices(picked: str) -> tuple[Choice, ...]:
    return tuple(Choice(offer.name, key, key == picked, _blurb(offer)) for key, offer in OFFERED.items())


def _blurb(offer: Game | Mix) -> str:
    return _(_MIXES[offer.button_picks]) if isinstance(offer, Mix) else _(GAMES[offer.key].blurb)


def menu(card: Card, key: str, page: str) -> Menu | RoleMenu:
    option, picked = card.draft.offered[key], route("set-up-pick", card.key, page, key)
    prompt = _("{option}: pick one", option=_(option.label))
    if option.typed in ("role", "role to ping"):
        return RoleMenu(prompt, picked)
    if option.typed == "game":
        return Menu(prompt, picked, game_choices(card.value(key)))
    choices = _starts(card, key) if option.typed == "start" else _choices(card, key, option)
    if option.typed and not listed_values(card.draft, key):
        choices.append(Choice(_("Something else…"), OTHER))
    return Menu(prompt, picked, tuple(choices))


def _choices(card: Card, key: str, option: Declared) -> list[Choice]:
    current = card.value(key)
    offered = list(listed_values(card.draft, key).values()) or list(_COMMON.get(key, ()))
    if key == "betting":
        offered = list(OFFERED[card.format.game].bettings)
    if key == "computers" and card.draft.kind == "practice":
        offered.remove(0)
    choices = [
        Choice(
            card.label(key, each),
            values.as_typed(option, each),
            each == current,
            _about(card, each),
        )
        for each in offered
    ]
    if current is not None and current not in offered:  # To pick it is to edit it.
        choices.insert(0, Choice(card.label(key, current), f"{OTHER}-again", True))
    if key == "betting" and len(offered) > 1 and card.format.mix:
        choices.insert(0, Choice(_("Betting: any"), USUAL, current is None))
    return choices


def _about(card: Card, value: Any) -> str | None:
    if not isinstance(value, Stakes):
        return _(_ABOUT[value]) if value in _ABOUT else None
    low, high = chips(value.low), chips(value.high)
    if card.format.mix or card.value("betting") == "limit":
        return _("Bets of {low}, and later in the hand {high}", low=low, high=high)
    return _("Each hand begins with forced bets of {low} and {high}", low=low, high=high)


def _starts(card: Card, key: str) -> list[Choice]:
    current, zone = card.value(key), card.settings.timezone
    choices = [Choice(_("Start: when I press Start"), USUAL, current is None)]
    if current:
        choices.append(Choice(card.label(key, current), f"{OTHER}-again", True))
    choices += [Choice(_("In 15 minutes"), "in 15m"), Choice(_("In an hour"), "in 1h")]
    if zone:
        today = datetime.fromtimestamp(card.now, ZoneInfo(zone)).date()
        evenings = [datetime.combine(today + timedelta(days), EVENING, ZoneInfo(zone)) for days in range(8)]
        coming = [int(each.timestamp()) for each in evenings if each.timestamp() > card.now][:7]
        choices += [Choice(values.day_and_time(at, zone), f"<t:{at}>") for at in coming]
    return choices
