"""Which column is what. It is guessed, but for what an admin has chosen."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.sheets.dates import find_date
from bot.sheets.headings import Meaning, is_summary, meaning, preference, says_as_of, says_balance, says_total, title_in
from bot.sheets.numbers import is_missed, place_in, rough_value
from bot.sheets.table import Table

Role = Literal[
    "name", "date", "night", "nightly", "net", "paid", "rebuys", "taken", "points", "place", "played", "entrants",
    "knockouts", "hands", "id", "start", "end", "left",
]  # fmt: skip
Scoring = Literal["cash", "points", "places", "both"]

# Any other role has one column at most.
SEVERAL: tuple[Role, ...] = ("name", "nightly", "paid", "rebuys", "taken", "knockouts", "left")
FIGURES: tuple[Role, ...] = ("net", "paid", "rebuys", "taken", "points", "place")

_ALWAYS: tuple[Role, ...] = ("name", "date", "night", "id", "start", "end")
_CASH: tuple[Role, ...] = ("net", "paid", "rebuys", "taken", "hands")
_POINTS: tuple[Role, ...] = ("points", "place", "played")
USES: dict[Scoring, tuple[Role, ...]] = {
    "cash": (*_ALWAYS, "nightly", *_CASH),
    "points": (*_ALWAYS, "nightly", *_POINTS),
    "places": (*_ALWAYS, "nightly", "place", "entrants", "knockouts"),
    "both": (*_ALWAYS, *_CASH, *_POINTS),
}
_NIGHTLY: dict[Meaning, Scoring] = {"points": "points", "net": "cash", "place": "places", "rank": "places"}


class Layout(NamedTuple):
    roles: tuple[Role, ...]  # By column.
    scoring: Scoring
    totals: bool  # Whether a row holds the results of many nights.
    hints_at_totals: bool = False  # It names a night, but that may only be how far the totals go.
    may_be_running: bool = False  # Nothing tells whether its net is each night's, or the total so far.

    def columns(self, *roles: Role) -> list[int]:
        return [index for index, role in enumerate(self.roles) if role in roles]

    def column(self, role: Role) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    @property
    def may_be_totals(self) -> bool:
        return self.scoring != "places" and not self.columns("nightly", "start")

    @property
    def missing(self) -> Role | None:
        """A role that some column must be given."""
        needs: dict[Role, bool] = {
            "name": True,
            "net": self.scoring in ("cash", "both") and not self.columns("nightly", "taken"),
            "points": self.scoring in ("points", "both") and "nightly" not in self.roles,
            "place": self.scoring == "places" and "nightly" not in self.roles,
        }
        return next((role for role, needed in needs.items() if needed and role not in self.roles), None)


@dataclass(frozen=True)
class Choices:
    """What an admin has said."""

    roles: dict[int, Role] = field(default_factory=dict)  # By column.
    scoring: Scoring | None = None
    day_first: bool | None = None
    totals: bool | None = None

    def giving(self, role: Role, columns: list[int], layout: Layout) -> "Choices":
        """That role to just these columns. `layout` is what the admin was shown."""
        outdated = (
            ("date", "night", *FIGURES) if role == "nightly" else ("nightly",) if role in ("date", *FIGURES) else ()
        )
        roles: dict[int, Role] = {index: each for index, each in self.roles.items() if each not in outdated}
        roles |= dict.fromkeys(layout.columns(role, "left") if role == "nightly" else layout.columns(role), "left")
        roles |= dict.fromkeys(columns if role in SEVERAL else columns[:1], role)
        return replace(self, roles=roles, scoring=layout.scoring if role in FIGURES else self.scoring)


def lay_out(table: Table, choices: Choices) -> Layout:
    guess = _Guess(table, choices)
    guess.who_and_when()
    scoring = guess.night_columns() or guess.figures()
    guess.knockouts()
    if nights := guess.having("nightly"):  # Any other figures are their totals.
        knockouts = knockouts_by_night(table, nights, guess.having("knockouts"))
        guess.roles = {index: role for index, role in guess.roles.items() if role in ("name", "id", "nightly")}
        guess.roles |= dict.fromkeys(knockouts.values(), "knockouts")
    totals = guess.totals() if choices.totals is None else choices.totals
    roles = (guess.roles.get(index, "left") for index in range(len(table.headings)))
    hints = choices.totals is None and guess.has_a_total_each()
    in_doubt = choices.totals is None and not totals and scoring in ("cash", "both") and guess.net_may_be_running()
    return Layout(tuple(role if role in USES[scoring] else "left" for role in roles), scoring, totals, hints, in_doubt)


def knockouts_by_night(table: Table, nights: list[int], knockouts: list[int]) -> dict[int, int]:
    """Each night's column of them names the night. If none does, it is the next, provided that every night has one."""
    named = defaultdict(list)
    for index in knockouts:
        if title := title_in(table.headings[index]):
            named[title.night].append(index)
    if not named and all(night + 1 in knockouts for night in nights):
        return {night: night + 1 for night in nights}
    titles = {night: title_in(table.headings[night]) for night in nights}
    return {night: named[title.night].pop(0) for night, title in titles.items() if title and named[title.night]}


def _runs_up(totals: list[Decimal], figures: list[Decimal]) -> bool:
    """From whatever it began with, and with the newest row last or first."""
    gains = [later - earlier for earlier, later in pairwise(totals)]
    return gains in (figures[1:], [-each for each in figures[:-1]])


class _Guess:
    def __init__(self, table: Table, choices: Choices) -> None:
        self.table, self.scoring, self.roles = table, choices.scoring, dict(choices.roles)
        self.meanings = [meaning(heading) for heading in table.headings]
        self.filled = [index for index in range(len(table.headings)) if table.column(index)]
        self.numeric = [index for index in self.filled if table.holds_numbers(index)]
        self.rows = [row for row in table.rows if not is_summary(next(iter(row.filled), ""))]
        self.as_of: list[int] = []  # Columns of dates that are not the nights'.

    def free(self, among: list[int], *meanings: Meaning | None) -> list[int]:
        """The columns with one of these meanings and no role yet, the likeliest first."""
        found = [index for index in among if index not in self.roles and self.meanings[index] in meanings]
        return sorted(found, key=lambda index: preference(self.table.headings[index]))

    def having(self, role: Role) -> list[int]:
        return sorted(index for index, each in self.roles.items() if each == role)

    def give(self, role: Role, candidates: list[int]) -> None:
        if not self.having(role):
            self.roles |= dict.fromkeys(candidates if role in SEVERAL else candidates[:1], role)

    def values(self, index: int) -> list[Decimal]:
        return [rough_value(cell) for row in self.rows if not is_missed(cell := row.cell(index))]

    def who_and_when(self) -> None:
        table, filled = self.table, self.filled
        wordy = [index for index in filled if table.holds_words(index)]
        dated = [
            index
            for index in filled
            if 2 * sum(bool(find_date(c)) for c in table.column(index)) > len(table.column(index))
        ]
        names = self.free([index for index in filled if index not in self.numeric], "name")[:1]
        self.give("name", names + self.free(wordy, "surname")[:1])
        if len(unnamed := self.free(wordy, None)) == 1:
            self.give("name", unnamed)
        self.rows = [row for row in self.rows if all(map(row.cell, self.having("name")[:1]))]
        self.give("id", self.free(filled, "id"))
        if self.having("nightly"):
            return
        self.give("start", self.free(dated, "start"))
        if self.having("start"):
            self.give("end", self.free(list(range(len(table.headings))), "end"))
            return
        self.give("date", self.free(dated, "date"))
        plain_dates = [index for index in dated if index not in self.numeric]
        self.give("date", self.free(plain_dates, "night"))
        self.give("night", self.free(filled, "night"))
        self.as_of = [index for index in self.free(plain_dates, None) if self._is_no_nights_date(index)]
        self.give("date", [index for index in self.free(plain_dates, None) if index not in self.as_of])
        self.give("night", [index for index in self.free(filled, "date") if index not in dated])

    def _is_no_nights_date(self, index: int) -> bool:
        """It is when somebody last played or joined, or when the row was written."""
        if self.free(self.filled, "played", "tournaments"):
            return True
        if says_as_of(self.table.headings[index]):
            return self._has_a_row_each() or bool(self.having("night"))
        return self._has_a_row_each() and self._varies(index)

    def _has_a_row_each(self) -> bool:
        return len({tuple(map(row.cell, self.having("name"))) for row in self.rows}) == len(self.rows)

    def _varies(self, index: int) -> bool:
        """Whether its dates are of several days."""
        dates = filter(None, map(find_date, self.table.column(index)))
        return len({(each.year, *each.readings.values()) for each in dates}) > 1

    def night_columns(self) -> Scoring | None:
        """What they hold, if there are any."""
        if self.scoring == "both" or {"date", "start", *FIGURES} & set(self.roles.values()):
            self.roles = {index: role for index, role in self.roles.items() if role != "nightly"}
            return None
        titles = {index: title_in(self.table.headings[index]) for index in self.free(self.numeric, None)}
        holding = {index: meaning(title.rest) for index, title in titles.items() if title}
        for held, scoring in _NIGHTLY.items():
            if self.scoring in (None, scoring) and held in holding.values():
                self.give("nightly", [index for index in holding if holding[index] == held])
                return scoring
        if self.scoring in (None, "cash") and {"buy_in", "cash_out"} <= set(holding.values()):
            self.give("nightly", [index for index in holding if holding[index] in ("buy_in", "rebuy", "cash_out")])
            return "cash"
        plain = [index for index in holding if holding[index] in (None, "total")]
        if [self.table.headings[index].lower() for index in plain] == ["final"]:  # It is a night only among others.
            plain = []
        untitled = [index for index in titles if index not in holding]
        self.roles |= dict.fromkeys(plain + self._other_nights(untitled, plain), "nightly")
        nights = self.having("nightly")
        return (self.scoring or self._scoring_of(nights)) if nights else None

    def _other_nights(self, unknown: list[int], titled: list[int]) -> list[int]:
        """Columns that are nights by their figures, or by where they stand."""
        nights = sorted(titled + self.having("nightly"))
        if nights:
            among = [index for index in unknown if nights[0] < index < nights[-1] or self._adds_to_zero(index)]
            return unknown if self.having("nightly") or self._is_totalled(nights + unknown) else among
        numbered = [index for index in unknown if self.table.headings[index].isdecimal()]
        if numbered and (self._is_totalled(numbered) or not self.free(self.numeric, "points", "net", "total")):
            return numbered
        return unknown if len(unknown) > 1 and all(map(self._adds_to_zero, unknown)) else []

    def _adds_to_zero(self, index: int) -> bool:
        values = self.values(index)
        return any(values) and not sum(values)

    def _is_totalled(self, nights: list[int]) -> bool:
        """Whether another column holds their sum, for most players."""
        sums = [sum(rough_value(row.cell(index)) for index in nights) for row in self.rows]
        return any(
            2 * sum(rough_value(row.cell(index)) == each for row, each in zip(self.rows, sums, strict=True)) > len(sums)
            for index in self.free(self.numeric, "points", "net", "total", "winnings")
        )

    def _scoring_of(self, nights: list[int]) -> Scoring:
        cells = [cell for index in nights for cell in self.table.column(index)]
        totalled = self._is_totalled(nights)
        if totalled and self.free(self.numeric, "points"):
            return "points"
        if self._is_money(nights):
            return "cash"
        if any(cell[-2:].isalpha() and place_in(cell) for cell in cells[:50]) and not any(
            "pt" in c.lower() for c in cells
        ):
            return "places"
        return "places" if not totalled and all(map(self._is_a_finish, nights)) else "points"

    def _is_money(self, columns: list[int]) -> bool:
        values = [value for index in columns for value in self.values(index)]
        has_signs = any(sign in cell for index in columns for cell in self.table.column(index) for sign in "$€£")
        return (
            has_signs
            or any(map(self._adds_to_zero, columns))
            or 5 * sum(value < 0 for value in values) > sum(map(bool, values))
        )

    def _is_a_finish(self, index: int) -> bool:
        """It has a first place, and few that are further back than there were players."""
        places = sorted(filter(None, self.values(index)))
        return not places or (places[0] == 1 and places[len(places) // 2] <= len(places) and len(set(places)) > 1)

    def figures(self) -> Scoring:
        numeric, is_dated = self.numeric, bool(self.having("date") or self.having("night") or self.table.sections)
        numeric = [index for index in numeric if not self._is_running(index)]
        points = self.free(numeric, "points")
        self.give("points", [each for each in self.free(numeric, "total") if self._adds_bonuses(each, points)] + points)
        self.give("net", self.free(numeric, "net"))
        self.give("place", self.free(numeric, "place"))
        self.give("played", self.free(numeric, "tournaments") + self.free(numeric, "played"))
        self.give("hands", self.free(numeric, "hands"))
        self.give("entrants", self.free(numeric, "entrants", "name"))
        self._money()
        unknown = self.free(numeric, None)
        if not self.having("points") and not self.having("net") and not self.having("taken"):
            unclear = self.free(numeric, "total") or (
                unknown if len(unknown) == 1 and self._adds_to_zero(unknown[0]) else []
            )
            is_money = self.scoring == "cash" if self.scoring else self._is_money(unclear[:1])
            self.give("net" if is_money else "points", unclear)
        has_money = bool(self.having("net") or self.having("taken"))
        won = [index for index in self.having("taken") + self.having("net") if self.meanings[index] == "winnings"]
        has_prizes = any(min(self.values(index), default=0) >= 0 for index in won)
        if (
            self.having("points")
            or self.scoring == "places"
            or (not has_money and (is_dated or not unknown))
            or (has_prizes and is_dated)
        ):
            self.give("place", self.free(numeric, "rank"))
        if self.scoring:
            return self.scoring
        if self.having("points"):
            return "points"
        is_standing = bool(self.having("played")) and not is_dated
        if self.having("place") and not is_standing and (is_dated or has_prizes or not has_money):
            return "places"
        if "tournaments" in self.meanings:  # A tournament's profit is no cash result.
            return "points"
        return "cash" if has_money or "buy_in" in self.meanings or self._is_money(unknown) else "points"

    def knockouts(self) -> None:
        figures = [index for index in range(len(self.meanings)) if self.table.holds_numbers(index)]
        found = self.free(figures, "knockouts")
        if self.having("nightly"):
            titles = {index: title_in(self.table.headings[index]) for index in self.free(figures, None)}
            found += [index for index, title in titles.items() if title and meaning(title.rest) == "knockouts"]
        else:  # Of two, the other is a total.
            found = sorted(found, key=lambda index: says_total(self.table.headings[index]))[:1]
        self.give("knockouts", found)

    def _by_player(self, columns: list[int], less: Sequence[int] = ()) -> list[list[Decimal]]:
        """Each player's figures, from the top."""
        figures = defaultdict(list)
        for row in self.rows:
            values = [rough_value(row.cell(i)) for i in columns] + [-abs(rough_value(row.cell(i))) for i in less]
            figures[tuple(map(row.cell, self.having("name")))].append(sum(values, Decimal()))
        return list(figures.values())

    def _is_running(self, index: int) -> bool:
        """Whether it is each player's total so far, of figures that other columns give."""
        heading = self.table.headings[index]
        if not says_total(heading) and self.meanings[index] != "net":
            return False
        paid = self.free(self.numeric, "buy_in")[:1]
        if says_balance(heading) and paid and self.free(self.numeric, "cash_out"):
            return True
        others = [
            self._by_player([other]) for other in self.free(self.numeric, "points", "net", "total", "winnings")[:4]
        ]
        if paid and (taken := self.free(self.numeric, "cash_out", "winnings")[:1]):
            others += [self._by_player(taken, less=paid + more) for more in ([], self.free(self.numeric, "rebuy"))]
        mine = self._by_player([index])
        return len(mine) < len(self.rows) and any(
            mine != theirs and all(map(_runs_up, mine, theirs)) for theirs in others
        )

    def _adds_bonuses(self, total: int, points: list[int]) -> bool:
        """Whether it is the sum of the points and the columns up to it."""
        parts = range(points[0], total) if points else ()
        sums = (sum(rough_value(row.cell(index)) for index in parts) for row in self.rows)
        return len(parts) > 1 and list(sums) == [rough_value(row.cell(total)) for row in self.rows]

    def _money(self) -> None:
        """Buy-ins and cash-outs count where there is no net."""
        numeric = self.numeric
        if any(all(row.cell(index) for row in self.rows) for index in self.having("net")):
            return
        buy_ins, cash_outs = (
            self.free(numeric, "buy_in"),
            self.free(numeric, "cash_out") or self.free(numeric, "winnings"),
        )
        if not buy_ins and not self.having("paid"):
            self.give("net", self.free(numeric, "winnings"))
            return
        self.give("taken", cash_outs if self.having("start") else cash_outs[:1])
        if not self.having("taken") or self.having("paid"):
            return
        self.give("paid", buy_ins[:1])
        if not says_total(self.table.headings[buy_ins[0]]):
            for index in self.free(numeric, "rebuy"):
                self.roles[index] = "rebuys" if self._counts_rebuys(index, buy_ins[0]) else "paid"

    def _counts_rebuys(self, index: int, buy_in: int) -> bool:
        """Rather than what they cost."""
        least = min(filter(None, map(abs, self.values(buy_in))), default=0)
        cost = sum(map(abs, self.values(buy_in) + self.values(index)))
        adds_up = cost == sum(value for each in self.having("taken") for value in self.values(each))
        return not adds_up and all(value % 1 == 0 and 0 <= value < min(least, 10) for value in self.values(index))

    def _says_total(self) -> bool:
        return any(says_total(self.table.headings[index]) for index in self.having("points") + self.having("net"))

    def has_a_total_each(self) -> bool:
        return self._says_total() and self._has_a_row_each()

    def net_may_be_running(self) -> bool:
        headings = [self.table.headings[index] for index in self.having("net")]
        if not (self.having("date") or self.having("night") or self.table.sections):
            return False
        return any(says_balance(each) or (says_total(each) and not self._has_a_row_each()) for each in headings)

    def totals(self) -> bool:
        says_so = self._says_total()
        if not (self.having("date") or self.having("night") or self.having("start") or self.table.sections):
            says_so |= any(says_as_of(self.table.headings[index]) for index in self.as_of)
            return says_so or any(
                value > 1 for index in self.having("played") + self.having("hands") for value in self.values(index)
            )
        if any(self._only_grows(index, steps=1) for index in self.having("played")):
            return True
        if self.has_a_total_each() and any(map(self._varies, self.having("date"))):
            return True
        return says_so and any(self._only_grows(index, steps=4) for index in self.having("points"))

    def _only_grows(self, index: int, steps: int) -> bool:
        """From one of a player's rows to the next, as a running total does."""
        gains = [later - earlier for each in self._by_player([index]) for earlier, later in pairwise(each)]
        return min(gains, default=0) >= 0 and sum(map(bool, gains)) >= max(steps, len(gains) / 2)
