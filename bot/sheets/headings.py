"""What a column's heading says that it holds, and how a night is named."""

import re
from typing import Literal, NamedTuple

from anyascii import anyascii

from bot.sheets.dates import MONTH, find_date
from bot.sheets.numbers import place_in

Meaning = Literal[
    "name", "surname", "id", "date", "start", "end", "night", "net", "buy_in", "rebuy", "cash_out", "winnings",
    "points", "total", "place", "rank", "played", "tournaments", "hands", "entrants", "knockouts", "other",
]  # fmt: skip

# In letters alone. Of two headings that mean the same, the earlier is preferred.
_WORDS: dict[Meaning, str] = {
    "name": "playernickname name playername player nickname fullname players names nick username user member who "
    "displayname firstname vorname spieler spielername joueur nom jugador nombre jogador nome "
    "giocatore speler naam spelare namn navn gracz",
    "surname": "lastname surname nachname",
    "id": "playerid",
    "date": "date gamedate sessiondate eventdate tournamentdate dateplayed playedon playedat when datum fecha data "
    "dato timestamp",
    "start": "sessionstartat",
    "end": "sessionendat",
    "night": "game gameno gamenumber gameid week weekno weeknumber wk night event eventno eventname tournament "
    "tournamentno tournamentname tournamentid session sessionid round day month spiel spieltag runde turnier woche "
    "partie jornada torneo etapa",
    "net": "net netprofit netwinnings profit profitloss profitorloss netprofitloss netresult netgain netwinloss pl pnl "
    "winloss wonlost gainloss plusminus updown balance gewinnverlust bilanz saldo netto lucro winst",
    "buy_in": "buyin buyins in cashin moneyin paid paidin spent lost invested cost entryfee einsatz inleg",
    "rebuy": "rebuy rebuys addon addons topup topups reentry reentries",
    "cash_out": "cashout cashouts cashedout buyout out won moneyout stack finalstack endstack endingstack auszahlung",
    "winnings": "winnings earnings payout payouts prize prizes prizemoney moneywon gewinn gains ganancias premio",
    "points": "points pts point pointsearned pointsawarded punkte pkt puntos pontos punti punten poang poeng punkty",
    "total": "total totals score result amount sum gesamt summe ergebnis totaal totale",
    "place": "place finish finishposition finishingposition finishingplace finished placement placing platz "
    "platzierung puesto plaats",
    "rank": "position pos rank ranking standing rang posicion posicao classement",
    "played": "played games gamesplayed gp nights nightsplayed sessions sessionsplayed weeks weeksplayed attended "
    "attendance appearances spiele teilnahmen partidas parties jogos",
    "tournaments": "tournaments tournamentsplayed events eventsplayed tourneys turniere tournois torneos",
    "hands": "hands handsplayed",
    "entrants": "entrants fieldsize field playercount numplayers numberofplayers noofplayers howmanyplayers runners "
    "teilnehmer",
    "knockouts": "knockouts knockout kos ko eliminations elims kills eliminaciones eliminacoes",
    "other": "wins siege bounty bounties bonus average avg roi itm notes note comment comments remark "
    "host location venue season year id no",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_PREFERENCE = {word: index for index, word in enumerate(_MEANINGS)}
_FILLER = re.compile(r"\b(total|totals|overall|season|league|amount|of|number|num|no|usd|eur|gbp)\b|^gesamt|^total")
_SUMMARIES = re.compile(
    r"(grand|sub|check)?(totals?|sum)|total(pot|points|players|buyins?)|summe|gesamt|totaal|totale|average|avg|check"
    r"|pot|prizepool|players|entrants|entries|runners|attendance|balance|difference"
)

_PLACE_WORDS = (
    "first winner champion champ gold sieger gewinner erster vainqueur gagnant premier ganador campeon primero "
    "vencedor campeao primeiro",
    "second runnerup silver zweiter deuxieme finaliste segundo subcampeon vice vicecampeao",
    "third bronze dritter troisieme tercero terceiro",
    "fourth vierter quatrieme cuarto quarto",
    "fifth funfter cinquieme quinto",
    *("sixth", "seventh", "eighth", "ninth", "tenth"),
)
_PLACES = {word: place for place, words in enumerate(_PLACE_WORDS, start=1) for word in words.split()}

_NIGHT_WORDS = "week|wk|game|night|round|event|tournament|tourney|session|day|match|spieltag|spiel|runde|turnier|woche"
_LABEL = re.compile(
    rf"(?<![a-z])(?:{_NIGHT_WORDS}|jornada|etapa|[wgtrens]|(?=#))[ ._#-]*\d{{1,4}}(?![\d/]|[-.:]\d)[ab]?\b"
    rf"|^\d{{1,2}}\. *(?:{_NIGHT_WORDS})$|^(?:the )?(?:grand )?finale?$|^{MONTH}(?:[ -]\d{{4}})?$",
    re.I,
)
_WEEKDAY_OR_TIME = re.compile(
    r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|T?\d\d?:\d\d[\d:.+Z-]*(?: ?[ap]m)?", re.I
)
_LONGEST = 100


class Title(NamedTuple):
    """`Week 3 (2/24) points`, taken apart."""

    label: str
    dated: str  # The words that hold the date, if there is one.
    rest: str

    @property
    def night(self) -> tuple[str, str]:
        """The same in each of one night's columns."""
        return number_in(self.label) or self.label.lower(), self.dated.replace(self.rest, "").strip(" ()-–:,.")


def _plain(heading: str) -> str:
    return anyascii(heading[:_LONGEST].replace("€", "").replace("£", "")).lower().replace("_", " ")


def _word(heading: str) -> str:
    """`Total Points` and `Net ($)` are `points` and `net`."""
    plain = _plain(heading).replace("+/-", "plusminus") if not heading.endswith("(+/-)") else _plain(heading)
    bare = re.sub(r"\(.*?\)", "", plain)
    forms = (re.sub(r"[^a-z0-9%]", "", each) for each in (plain, bare, _FILLER.sub("", bare)))
    return next((form for form in forms if form in _MEANINGS), "")


def meaning(heading: str) -> Meaning | None:
    if numbered := re.fullmatch(r"(?:buy|(re)-?buy)[ -]?(?:in)? ?#?(\d)", _plain(heading)):
        return "buy_in" if numbered.groups() == (None, "1") else "rebuy"
    return _MEANINGS.get(_word(heading))


def says_total(heading: str) -> bool:
    return bool(re.search("total|overall|gesamt|season|cumul", _plain(heading)))


def says_balance(heading: str) -> bool:
    """It may be one night's, or what a player has come to."""
    return _word(heading) in ("balance", "saldo", "bilanz")


def says_as_of(heading: str) -> bool:
    """Over dates, such as `Last played` or `Updated`."""
    return bool(
        re.search("last|latest|recent|update|as of|^stand$|letzt|aktual|derni|a jour|ultim|tualiz", _plain(heading))
    )


def is_also_a_name(heading: str) -> bool:
    return _word(heading) == "nick"


def place_named(heading: str) -> int | None:
    """`2nd`, `Runner-up` or `Platz 2`."""
    bare = re.sub(r"\(.*?\)|\b(place|platz|puesto|lugar)\b", "", _plain(heading)).strip()
    return place_in(heading) or place_in(bare) or _PLACES.get(re.sub("[^a-z]", "", bare))


def preference(heading: str) -> tuple[bool, int]:
    """The least is the best."""
    return not says_total(heading), _PREFERENCE.get(_word(heading), len(_PREFERENCE))


def is_summary(name: str) -> bool:
    """Whether a row with this for a name sums up the others."""
    return bool(_SUMMARIES.fullmatch(re.sub(r"[^a-z0-9]", "", _plain(name))))


def title_in(cell: str) -> Title | None:
    """If it names a night."""
    rest = " ".join(cell[:_LONGEST].replace("_", " ").split())
    label = found[0] if (found := _LABEL.search(rest)) else ""
    dated = rest = rest.replace(label, "", 1)
    if written := find_date(dated):
        rest = _WEEKDAY_OR_TIME.sub("", written.rest)
    return Title(label, dated if written else "", rest.strip(" ()-–:,.")) if label or written else None


def number_in(label: str) -> str | None:
    """`Week 3`, `Wk 03` and `3` are one night."""
    found = re.fullmatch(rf"(?:{_NIGHT_WORDS}|[a-z])?[ ._#-]*0*(\d+)", label, re.I)
    return found[1] if found else None
