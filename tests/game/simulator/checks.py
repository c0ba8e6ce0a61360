"""What must hold after every step. Each check is given a `Moment`."""

from collections import Counter
from itertools import pairwise

from bot.game import happenings
from bot.game.accounts import Account
from bot.game.durations import HOUR, MINUTE
from bot.game.players import is_computer
from bot.game.requests import come_back, turn_out
from bot.game.table import cash
from bot.game.table import editing as table_editing
from bot.game.tournament import breaks, editing, entries, exits, lobby, pool, proposals

OF_ANY_GAME, OF_A_TABLE, OF_A_TOURNAMENT = [], [], []

BUYING = {cash.open_table, cash.join, cash.add_chips, cash.rebuy, entries.register, entries.rebuy, breaks.add_on}


def check(kind):
    return lambda function: kind.append(function) or function


# The chips


@check(OF_ANY_GAME)
def no_chip_is_made_or_overdrawn(m):
    for key, reason, source, target, amount, _ in m.step.transfers:
        assert key not in m.memory.keys, f"The key {key} is used twice."
        m.memory.keys.add(key)
        for account in (source, target) if amount else ():
            assert account.kind != "house" and not is_computer(account.player), f"{account} is in a {reason}."
            held = m.night.bankroll(account.player) if account.kind == "bankroll" else m.night.ledger[account]
            assert held >= 0, f"{account} is overdrawn."


@check(OF_A_TABLE)
def the_ledger_has_what_the_seats_have(m):
    if m.game.policy.uses_bankrolls:
        for player in {seat.player for seat in m.game.seats}:
            assert m.night.ledger[Account("seat", player, m.game.id)] == m.after.stacks.get(player, 0)
    else:
        assert not m.step.transfers


@check(OF_A_TABLE)
def wealth_changes_only_by_hands(m):
    change = Counter()
    for transfer in m.step.transfers:
        change[transfer.source.player] -= transfer.amount
        change[transfer.target.player] += transfer.amount
    for seat in m.game.seats if m.game.policy.uses_bankrolls else ():
        assert change[seat.player] == m.won(seat.player), f"The wealth of {seat.player} has changed."


@check(OF_A_TOURNAMENT)
def stacks_change_only_by_hands(m):
    if m.game.over:
        return
    for player, stack in m.after.stacks.items():
        had = m.before.stacks.get(player)
        if had is None:
            assert m.before.status == "lobby" or (player == m.asker and m.rule in BUYING), f"{player} has a new seat."
            had = m.game.seeds.get(player, m.game.terms.stack)
        if (m.rule is breaks.add_on and player == m.asker) or ("add-on" in m.told and is_computer(player)):
            had += m.game.terms.add_on
        assert stack == had + m.won(player), f"The stack of {player} has changed."
    assert sum(m.after.stacks.values()) == m.game.chips
    assert len(m.game.seats) == len(m.after.stacks), "Somebody has two seats."
    if m.after.status == "running":
        assert m.after.stacks.keys() == m.after.still_in, "Those who have seats are not those who are in."


@check(OF_A_TOURNAMENT)
def a_refund_is_what_was_paid(m):
    paid = m.memory.paid
    for transfer in m.transfers("entry"):
        paid[transfer.source.player] += transfer.amount
    for transfer in m.transfers("refund"):
        paid[transfer.target.player] -= transfer.amount
    for player, amount in paid.items():
        entrant = m.game.entrants.get(player)
        if not entrant or (m.after.status == "cancelled" and not entrant.knocked_out_by):
            assert amount == 0, f"{player} is not refunded what they paid."
        elif m.after.status != "cancelled":
            assert amount == m.game.terms.buy_in * (entrant.entries + entrant.added_on)


@check(OF_A_TOURNAMENT)
def a_bounty_goes_to_a_winner_of_the_hand_or_is_kept_to_the_end(m):
    for _, _, source, target, _, _ in m.transfers("bounty"):
        if source.player == target.player:
            assert m.ended
        else:
            (hand,) = (hand for hand in m.played if source.player in hand.players)
            assert not hand.record.holdings[hand.players.index(source.player)].stack
            assert hand.record.won(hand.players.index(target.player))


@check(OF_A_TOURNAMENT)
def the_prizes_follow_the_places(m):
    if not (m.ended and m.after.status == "finished"):
        return
    places = pool.places(m.game)
    assert sorted(each.player for each in places) == sorted(m.game.entrants) and places[0].place == 1
    assert {each.target.player: each.amount for each in m.transfers("prize")} == {p: won for p, _, won in places if won}
    for index, (better, worse) in enumerate(pairwise(places), 2):
        assert worse.place in (index, better.place)
        assert better.place == worse.place or better.prize >= worse.prize, f"{worse} wins more than {better}."


# 1. A hand that is dealt is settled


@check(OF_ANY_GAME)
def every_dealt_hand_is_settled_once(m):
    settled = [hand.number for hand in m.played]
    assert sorted([*m.before.hands, *m.dealt]) == sorted([*m.after.hands, *settled]), "A hand was not settled."
    assert not (m.night.over and m.after.hands), "A hand has outlived its game."
    for hand in m.played:
        assert hand.record.over and sum(map(hand.record.net, range(len(hand.players)))) == 0


@check(OF_ANY_GAME)
def a_run_out_needs_no_channel(m):
    if m.rule is happenings.halt and m.args == ("access",):
        assert all(table.on_turn for table in m.night.tables if table.hand), "A run-out is frozen."


@check(OF_ANY_GAME)
def only_manage_server_cuts_a_hand_short(m):
    is_practice = m.game.terms.is_practice if m.night.is_tournament else m.game.policy.is_practice
    if m.asker and not m.step.asker.is_admin and not is_practice:
        assert not any(hand.record.halted for hand in m.played)


# 2. No one person decides


@check(OF_A_TOURNAMENT)
def only_manage_server_takes_somebody_else_out(m):
    for player in m.after.departing - m.before.departing:
        assert (m.rule is exits.leave and player == m.asker) or m.step.asker.is_admin or not m.at_stake
    for player in m.before.stacks.keys() - m.after.stacks.keys():
        assert not any(player in players for players in m.after.hands.values()), f"{player} is taken out of a hand."
        if player in m.game.entrants and not m.game.over:
            assert player in m.after.departing or m.before.stacks[player] + m.won(player) == 0


@check(OF_A_TOURNAMENT)
def only_no_shows_are_refunded(m):
    for player in m.before.exits.keys() - m.after.exits.keys():
        chose_it = m.rule in (exits.leave, entries.unregister) and player == m.asker
        if m.memory.dealt > len(m.dealt) or not (chose_it or m.rule in (exits.remove, editing.edit, turn_out)):
            assert player not in m.memory.have_come, f"{player} had come, and is refunded."
    overdue = m.game.level > 1 or any(exit is not None for exit in m.after.exits.values())
    if overdue and m.after.status != "cancelled":
        dealt_in = {player for players in m.after.hands.values() for player in players}
        assert all(entrant.has_come or player in dealt_in for player, entrant in m.game.entrants.items())


@check(OF_A_TOURNAMENT)
def places_stand(m):
    for player, exit in m.before.exits.items():
        if exit is not None and not (m.rule is entries.rebuy and player == m.asker):
            assert m.after.exits[player] == exit
    gone_out = (m.before.still_in - m.after.still_in) & m.game.entrants.keys()
    if gone_out and m.after.status != "finished":
        m.memory.somebody_went_out = True
    if m.ended and m.after.status == "cancelled" and m.at_stake:
        nobody_else_came = len(m.game.entrants) < 2
        assert nobody_else_came or not m.memory.somebody_went_out, "What was lost is refunded."
        assert nobody_else_came or m.rule is not happenings.lose_channel, "A lost channel is not split by chips."


@check(OF_A_TOURNAMENT)
def it_stops_only_for_manage_server_or_for_everybody(m):
    if not (m.ended and m.at_stake):
        return
    if m.after.status == "finished" and sum(each.agreed is not None for each in m.game.entrants.values()) < 2:
        return
    nobody_asked = m.rule is happenings.lose_channel or m.told & {"abandoned", "too few left"}
    assert nobody_asked or m.memory.admin_has_stopped_it or _everybody_accepted(m), "One person stopped it."


# 3. Votes


@check(OF_A_TOURNAMENT)
def play_waits_for_a_vote(m):
    if m.after.vote:
        assert not m.game.any_hand_under_way, "A vote is open during a hand."
    if m.after.vote and m.after.vote == m.before.vote:
        assert m.after.played == m.before.played and not m.dealt


@check(OF_A_TOURNAMENT)
def nothing_happens_before_a_vote_passes(m):
    if m.before.terms.repeat and not m.after.terms.repeat:
        assert m.ended or m.rule in (lobby.stop_repeating, editing.edit), "It has stopped repeating."


@check(OF_A_TOURNAMENT)
def votes_are_ten_minutes_of_play_apart(m):
    if any(exit != m.before.exits.get(player) for player, exit in m.after.exits.items() if exit):
        m.memory.next_vote_at = 0
    if m.after.status == "running" and m.after.vote not in (None, m.before.vote):
        assert m.after.played >= m.memory.next_vote_at, "A vote comes too soon."
        m.memory.next_vote_at = m.after.played + 10 * MINUTE


# 4. Terms that were seen


@check(OF_ANY_GAME)
def chips_leave_a_bankroll_only_as_its_owner_asks(m):
    for transfer in m.step.transfers:
        payer = transfer.source if transfer.amount > 0 else transfer.target
        if transfer.amount and payer.kind == "bankroll":
            assert payer.player == m.asker and m.rule in BUYING, f"{payer} pays unasked."
            if m.night.is_tournament:
                assert transfer.amount <= m.before.terms.buy_in
            else:
                named = m.args[0] if m.rule in (cash.join, cash.add_chips) else None
                assert transfer.amount <= (named or m.game.terms.buy_in)


@check(OF_A_TABLE)
def nobody_is_dealt_in_at_stakes_that_they_have_not_seen(m):
    table, seen = m.game, m.memory.big_blind_seen
    if m.rule in (cash.open_table, cash.join, come_back, table_editing.edit, table_editing.accept):
        seen[m.asker] = max(seen[m.asker], table.terms.big_blind)
    if m.dealt and table.hand and table.policy.uses_bankrolls:
        assert all(seen[player] >= table.big_blind for player in table.hand.players), "The stakes have risen unseen."


@check(OF_A_TOURNAMENT)
def a_timed_start_comes_early_only_if_everybody_agrees(m):
    was, now_is = m.before.terms.starts_at or 0, m.after.terms.starts_at or 0
    if m.before.status == "lobby" and m.after.status in ("running", "finished") and m.step.now < was:
        assert _everybody_accepted(m), "It began early."
        m.memory.have_come |= m.before.still_in
    if now_is < was and set(m.game.people_in) - {m.asker}:
        assert now_is >= m.step.now + 23 * HOUR, "It was brought forward with no notice."


def _everybody_accepted(m):
    voters = {player for player in m.before.still_in if not is_computer(player)}
    return m.rule in (proposals.answer, proposals.start) and voters <= m.memory.accepted


# Order at the tables


@check(OF_A_TOURNAMENT)
def tables_are_even_when_they_deal(m):
    sizes, seats = [len(table.seated) for table in m.game.tables], m.game.terms.seats
    assert max(sizes, default=0) <= seats
    if m.rule is happenings.next_hand and m.dealt and not m.game.round and not m.played:
        assert max(sizes) - min(sizes) <= 1 and sum(sizes) > (len(sizes) - 1) * seats, f"The tables have {sizes}."


@check(OF_A_TOURNAMENT)
def a_step_that_stays_at_its_table_changes_nothing_else(m):
    if m.step.stayed_at_its_table:
        assert not m.step.transfers
        assert m.documents | {m.at: ""} == m.night.documents | {m.at: ""}, "A change would not be stored."
