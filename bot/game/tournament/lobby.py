"""A tournament before it starts: it calls its players, and then begins or is called off."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.game.durations import DAY, HOUR, MINUTE
from bot.game.players import computer_ids
from bot.game.step import Step
from bot.game.table.state import SLOW_CLOCK
from bot.game.tournament import endings, seating
from bot.game.tournament.checks import require_host
from bot.game.tournament.news import tell
from bot.game.tournament.state import Entrant, Tournament
from bot.game.tournament.terms import Terms

MOST_DAYS_AHEAD = 30
REMINDER_SECONDS = 10 * MINUTE
CALL_SECONDS = HOUR  # Before the start, to the role that is notified.
LEAST_NOTICE = DAY  # Of a start that is moved forward.
_SLACK = 5  # Seconds, so that `in 10m` is still ten minutes away when its rule is played.
UNTIMED_PATIENCE = 7 * DAY
MOST_DELAY = 15 * MINUTE  # After that, those who came for the start will have left.
MISSED_PATIENCE = 2 * DAY  # From a start that the bot missed, for the host to start it or move it.


def new(guild: int, channel: int, host: int, terms: Terms, now: float) -> Tournament:
    """It has no id until it is opened."""
    players = [host, *computer_ids(terms.computers)] if terms.is_practice else []
    tournament = Tournament(0, guild, channel, host, terms, now, entrants={each: Entrant(1) for each in players})
    if terms.starts_at:
        _set_start(tournament, terms.starts_at, now)
    return tournament


def open_lobby(tournament: Tournament, step: Step) -> None:
    if step.channel_has_tournament:
        raise Refusal("This channel has a tournament already: see `/tournament status`, or use another channel.")
    tournament.id = step.take_number(("tournament", 0))


def following(ended: Tournament, step: Step) -> Tournament | None:
    """The next lobby of one that repeats."""
    repeat = ended.terms.repeat and ended.terms.repeat.following(ended.status == "finished", step.now)
    if not repeat:
        return None
    terms = replace(ended.later or ended.terms, starts_at=repeat.starts_at, repeat=repeat)
    lobby = new(ended.guild, ended.channel, ended.host, terms, step.now)
    lobby.id = step.take_number(("tournament", 0))
    return lobby


def check_start(starts_at: int, now: float) -> None:
    if not now < starts_at <= now + MOST_DAYS_AHEAD * DAY:
        raise Refusal(
            "The start must be in the future, and within {most_days_ahead} days.", most_days_ahead=MOST_DAYS_AHEAD
        )


def reschedule(tournament: Tournament, step: Step, starts_at: int) -> None:
    """If it repeats, the later ones keep their time."""
    require_host(tournament, step)
    if tournament.status != "lobby":
        raise Refusal("The tournament has already begun. `/tournament pause` holds it.")
    if starts_at == tournament.terms.starts_at:
        raise Refusal("That is when it starts already.")
    move_start(tournament, step, starts_at)
    require_time_to_see_edits(tournament)
    repeat = tournament.terms.repeat
    if repeat and repeat.is_days_away(starts_at) and not step.asker.runs_games:
        _make_it_a_members_night(tournament)
    tell(tournament, step, "rescheduled", *tournament.entrants, by=step.asker.player)


def move_start(tournament: Tournament, step: Step, starts_at: int) -> None:
    check_start(starts_at, step.now)
    others_are_in = any(player != step.asker.player for player in tournament.people_in)
    if others_are_in and starts_at < min(tournament.terms.starts_at or 0, step.now + LEAST_NOTICE - _SLACK):
        raise Refusal(
            "Those who have registered need a day's notice of an earlier start. "
            "To begin sooner, press Start, which asks them."
        )
    _set_start(tournament, starts_at, step.now)


def require_time_to_see_edits(tournament: Tournament) -> None:
    starts_at = tournament.terms.starts_at
    if starts_at and not tournament.missed_start and starts_at + _SLACK < tournament.edits_seen_by:
        raise Refusal("Those who have registered need ten minutes to see new terms. Give a later `start`.")


def check_may_stop_repeating(tournament: Tournament, step: Step) -> None:
    require_host(tournament, step)
    if not tournament.terms.repeat:
        raise Refusal("This tournament does not repeat.")


def stop_repeating(tournament: Tournament, step: Step) -> None:
    check_may_stop_repeating(tournament, step)
    endings.stop_repeating(tournament)
    tell(tournament, step, "repeat stopped", by=step.asker.player)


def take_over(tournament: Tournament, step: Step, banned: int) -> None:
    """What a banned member hosts passes to the admin, so that a league goes on. Their own practice ends."""
    if tournament.host == banned and not tournament.over:
        tournament.host = step.asker.player
        if tournament.status == "lobby" and tournament.only_computers_are_in:
            endings.call_off(tournament, step)


def check_may_start(tournament: Tournament, step: Step, no_threads: str) -> None:
    """`no_threads` says why the bot cannot make threads here, if it cannot."""
    require_host(tournament, step)
    field, paid = len(tournament.entrants), len(tournament.terms.shares)
    if tournament.status != "lobby":
        raise Refusal("The tournament has already begun.")
    if tournament.only_computers_are_in:
        raise Refusal("The computers do not play by themselves. Press Register to enter.")
    if field < 2:
        raise Refusal(
            "A tournament takes at least two players, and {field} registered. Press Register to enter.", field=field
        )
    if paid > field:
        raise Refusal("The payouts are for {paid} places, and only {field} have registered.", paid=paid, field=field)
    if no_threads and not _fits_in_its_channel(tournament, step):
        raise Refusal(no_threads)


def begin(tournament: Tournament, step: Step, present: list[int], by_organiser: bool = True) -> None:
    """Practice has no no-shows, since there is nothing to refund to them or to win from them."""
    endings.close_the_proposal(tournament, "lapsed")
    tournament.status, tournament.vote_wait = "running", 0
    repeat = tournament.terms.repeat
    if repeat and repeat.is_extra_night(tournament.terms.starts_at, step.now):
        tournament.terms = replace(tournament.terms, repeat=repeat.earlier())
        if not by_organiser:
            _make_it_a_members_night(tournament)
    for player, entrant in tournament.entrants.items():
        entrant.has_come = tournament.terms.is_practice or player in present
    in_channel = _fits_in_its_channel(tournament, step)
    seating.seat_everybody(tournament, step, in_channel)
    tell(tournament, step, "started", *(seat.player for seat in tournament.tables[0].seated if in_channel))


def next_alarm(tournament: Tournament) -> float:
    starts_at = tournament.terms.starts_at
    if not starts_at:
        return tournament.waiting_since + UNTIMED_PATIENCE
    if tournament.missed_start:
        return starts_at + MISSED_PATIENCE
    if tournament.role_call_due:
        return starts_at - CALL_SECONDS
    return starts_at if tournament.reminded else starts_at - REMINDER_SECONDS


def keep_up(tournament: Tournament, step: Step) -> None:
    now, starts_at = step.now, tournament.terms.starts_at
    if now < next_alarm(tournament):
        return
    if starts_at and now < starts_at:
        _remind(tournament, step, starts_at - now)
    elif not starts_at or tournament.missed_start or len(tournament.entrants) < 2 or not tournament.people_in:
        tell(tournament, step, "too few")
        endings.call_off(tournament, step)
    elif now <= starts_at + MOST_DELAY or tournament.terms.clock >= SLOW_CLOCK:
        begin(tournament, step, present=[])
    elif now < starts_at + MISSED_PATIENCE:
        tournament.missed_start = True
        tell(tournament, step, "missed", *dict.fromkeys([tournament.host, *tournament.entrants]))
    else:
        tell(tournament, step, "long missed")
        endings.call_off(tournament, step)


def _make_it_a_members_night(tournament: Tournament) -> None:
    """An organiser took on the usual nights, and not as many as their host cares to play."""
    if tournament.terms.by_organiser:
        tournament.later = tournament.later or tournament.terms
        tournament.terms = replace(tournament.terms, by_organiser=False)


def _fits_in_its_channel(tournament: Tournament, step: Step) -> bool:
    return seating.people_fit_at_one_table(tournament) and not step.channel_has_table


def _set_start(tournament: Tournament, starts_at: int, now: float) -> None:
    """A reminder whose time has passed is not sent."""
    tournament.terms, tournament.missed_start = replace(tournament.terms, starts_at=starts_at), False
    tournament.reminded = starts_at - now <= REMINDER_SECONDS
    tournament.role_call_due = tournament.terms.notify is not None and starts_at - now > CALL_SECONDS


def _remind(tournament: Tournament, step: Step, seconds_left: float) -> None:
    if tournament.role_call_due:
        tournament.role_call_due = False
        tell(tournament, step, "role call")
    if seconds_left <= REMINDER_SECONDS and not tournament.reminded:
        tournament.reminded = True
        if tournament.entrants:
            tell(tournament, step, "reminder", *tournament.entrants)
