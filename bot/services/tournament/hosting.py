"""The host's powers. They end where using one could win the host anything; those of Manage Server do not."""

from typing import Literal

from bot.engine.refusal import Refusal
from bot.services.common.people import Person
from bot.services.common.promise import check_promise
from bot.services.common.servers import Member
from bot.services.tournament import requests, voting
from bot.services.tournament.director import Director
from bot.services.tournament.options import check_start
from bot.services.tournament.pauses import FORGOTTEN_AFTER, in_minutes

Removal = Literal["refund", "place"]
Cancelling = Literal["now", "vote"]


async def pause(director: Director, member: Member) -> bool:
    """Says whether a hand must end first."""
    host = await _noted(director, member, "pause it")
    async with director.change():
        tournament, state = director.tournament, requests.hosted(director, member, "pause it")
        if state.status != "running" or state.paused == "host":
            raise Refusal("The tournament is already paused." if state.paused else "The tournament has not begun.")
        if state.rebuy_until:  # A pause would begin that minute afresh, and so could put off the win for ever.
            raise Refusal("The tournament ends within a minute unless somebody rebuys, so it cannot be paused now.")
        if state.pauses.as_of(state.played).overruled and not member.is_admin:
            wait = in_minutes(state.pauses.last_at + FORGOTTEN_AFTER - state.played)
            raise Refusal(f"A player ended your last pause, so the next takes {wait} of play, or Manage Server.")
        tournament.set_paused("host", by=host.id)
        return any(table.state.pausing for table in tournament.tables)


async def resume(director: Director, member: Member) -> None:
    """The host may end a break too. A pause that nobody asked for, any player may end at once."""
    person = await _noted(director, member, "resume it")
    async with director.change():
        tournament, state = director.tournament, requests.unfinished(director)
        is_host = requests.is_host(director, member)
        if not is_host and state.paused == "host" and person.id in state.still_in:
            if (wait := state.open_to_resume_at - tournament.now) > 0:
                raise Refusal(f"The host can resume now. Anybody who is still in can in {in_minutes(wait)}.")
        elif state.paused in (None, "host") or person.id not in state.entries:
            requests.hosted(director, member, "resume it")
        if state.paused == "absent":
            raise Refusal("Everybody is away. Play goes on when a player presses I'm back.")
        if not state.paused and not state.break_until:
            raise Refusal("The tournament is not paused.")
        if state.paused == "host":
            state.count_pause(tournament.now, overruled=not is_host)
        if is_host or state.paused != "host":
            state.end_break()
        tournament.set_paused(None, by=person.id)


async def reschedule(director: Director, member: Member, starts_at: int) -> None:
    """If it repeats, the later ones keep their time."""
    host = await _noted(director, member, "reschedule it")
    async with director.change():
        tournament, state = director.tournament, requests.hosted(director, member, "reschedule it")
        if state.status != "lobby":
            raise Refusal("The tournament has already begun. `/tournament pause` holds it.")
        check_start(starts_at, tournament.now)
        if starts_at == state.terms.starts_at:
            raise Refusal("That is when it starts already.")
        state.set_start(starts_at, tournament.now)
        tournament.tell("rescheduled", *state.entries, by=host.id)


def check_may_stop_repeating(director: Director, member: Member) -> None:
    if not requests.hosted(director, member, "stop it repeating").terms.repeat:
        raise Refusal("This tournament does not repeat.")


async def stop_repeating(director: Director, member: Member) -> None:
    host = await _noted(director, member, "stop it repeating")
    async with director.change():
        check_may_stop_repeating(director, member)
        director.tournament.state.stop_repeating()
        director.tournament.tell("repeat stopped", by=host.id)


def removal(director: Director, member: Member, player: int | None) -> Removal:
    """What removing the player would mean for them. It refuses if the member may not."""
    state = requests.hosted(director, member, "remove a player")
    if not state.terms.is_practice:
        if state.status == "running" and _is_entered(director, member):
            member.require_admin("remove anybody from a tournament that you are playing in")
        if state.anybody_has_gone_out:
            member.require_admin("remove a player once somebody is out")
    if player not in state.still_in:
        raise Refusal("That member is not in the tournament.")
    if state.status == "lobby":
        return "refund"
    if len(state.still_in) == 1:
        raise Refusal("That is the last player left, who has won unless somebody rebuys.")
    return "place"


async def remove(director: Director, member: Member, player: int | None, promised: str) -> Removal:
    host = await _noted(director, member, "remove a player")
    async with director.change() as tx:
        tournament, fate = director.tournament, removal(director, member, player)
        check_promise(promised, fate, "The tournament has begun, and that has")
        assert player is not None
        tournament.tell("removed", player, by=host.id)
        if fate == "refund":
            await requests.withdraw(director, tx, player)
            if player != host.id:
                tournament.state.bar(player)
        else:
            tournament.remove(player)
            if not member.is_admin:  # Or a host could thin the field, and then enter late.
                tournament.state.bar(host.id)
    return fate


def cancelling(director: Director, member: Member) -> Cancelling:
    """How the member can cancel. It refuses if they cannot."""
    tournament, state = director.tournament, requests.hosted(director, member, "cancel the tournament")
    cards_are_dealt = state.hands or tournament.any_hand_under_way
    has_a_stake = _is_entered(director, member) or state.anybody_has_gone_out
    if member.is_admin or state.terms.is_practice or not (cards_are_dealt and has_a_stake):
        return "now"
    voting.check_may_propose(tournament)
    return "vote"


async def cancel(director: Director, member: Member, promised: str, for_good: bool = False) -> None:
    """One that repeats is followed by its next lobby, unless it is cancelled `for_good`."""
    host = await _noted(director, member, "cancel the tournament")
    async with director.change() as tx:
        how = cancelling(director, member)
        check_promise(promised, how)
        if for_good and director.tournament.state.terms.repeat:
            director.tournament.state.stop_repeating()
            director.tournament.tell("repeat stopped", by=host.id)
        if how == "now":
            await director.tournament.call_off(tx, by=host.id)
        else:
            await voting.propose(director.tournament, tx, host.id)


async def _noted(director: Director, member: Member, to: str) -> Person:
    """An onlooker is refused before anything is stored about them."""
    if not _is_entered(director, member):
        requests.hosted(director, member, to)
    return await director.context.people.note(member)


def _is_entered(director: Director, member: Member) -> bool:
    return director.context.people.id_of(member) in director.tournament.state.entries
