"""A hand of any game, from the antes to the payout. Cards come in from a dealer or a hand history."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot.engine.betting import BigBetRound, LimitRound, Round, Unasked
from bot.engine.cards import UNKNOWN, Card, Cards, ace_low, rank_of
from bot.engine.digest import Digest
from bot.engine.moves import Event, EventKind, Lapse, Move, NoRaise, Options
from bot.engine.player import Player, identified
from bot.engine.posting import collect_bets, post_forced_bets
from bot.engine.pots import Award, Pot, award_pots, build_pots, halves
from bot.engine.ranking import ACE_TO_FIVE
from bot.engine.refusal import Refusal
from bot.engine.rules import Setup
from bot.words import N_

Phase = Literal["deal", "draw", "bet", "showdown", "over"]


class Hand:
    """Every method either does all that it says, or raises Refusal and changes nothing."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.game = setup.rules.game  # Replaced when what is wild changes.
        self.players = [Player(index, stack) for index, stack in enumerate(setup.stacks)]
        self.live = self.players.copy()
        self.board: list[Card] = []
        self.second_board: list[Card] | None = None  # With the cards that both boards share.
        self.events, self._dead = post_forced_bets(setup, self.players)
        self.awards: list[Award] = []
        self.second_awards: list[Award] = []  # Those at the end of `awards` that were won on the second board.
        self.street = 0
        self.phase: Phase = "deal"
        self.actor: int | None = None
        self.options: Options | None = None
        self.round: Round | None = None
        self.unasked: Unasked | None = None  # Whom the betting passed over last.
        self.owed: dict[int, int] = {}  # Cards still to come, by player.
        self.board_owed = 0
        self.owes_bonus = False  # Whether `owed` is the extra cards that this street's up cards earned.
        self._bonuses = Counter[int]()
        self._face_up: list[Card] = []
        self._second_run: list[int] = []  # How many cards each street still has to add to the second board.
        self._running_out = False
        self.halted = False  # Whether it is being settled as it stands.
        self._to_draw: list[Player] = []
        self.mucked: list[int] = []
        self._digest = Digest()
        self._open_street()

    @property
    def pots(self) -> list[Pot]:
        return build_pots(self.players, self._dead)

    @property
    def all_in(self) -> bool:
        """Whether only the dealing of cards is left."""
        if self.phase != "deal" or (len([player for player in self.live if player.stack]) > 1 and not self.halted):
            return False
        now, *later = self.game.streets[self.street :]
        return self.street > 0 and not now.draw and not any(street.draw or street.throw for street in later)

    @property
    def may_run_twice(self) -> bool:
        """Only as the hands are turned up: once a card has come after that, the board is run once."""
        too_late = self.second_board is not None or self._running_out or self.halted
        return self.all_in and self.board_owed > 0 and not too_late

    @property
    def throw_due(self) -> int:
        """How many cards the player on turn must throw, and get nothing for."""
        return self.game.streets[self.street].throw if self.phase == "draw" else 0

    @property
    def idle_move(self) -> Move:
        """What the player on turn does by doing nothing."""
        assert self.actor is not None
        if self.options:
            return self.options.give_up
        return Move("draw", cards=tuple(sorted(self.players[self.actor].down)[: self.throw_due]))

    @property
    def deals_second_board(self) -> bool:
        return bool(self._second_run) and len(self.board) == self.game.board_size

    def digest(self) -> Digest:
        self._digest = self._digest.updated(self.events)
        return self._digest

    def may_forfeit(self, index: int) -> bool:
        """Whoever is all in stays in, and so does everybody once only the dealing is left."""
        player = self.players[index]
        return self.phase in ("bet", "draw") and not player.folded and player.stack > 0 and not self.halted

    def play(self, index: int, move: Move) -> None:
        if move.kind == "forfeit":
            self._forfeit(self.players[index], move)
            return
        if move.kind == "run_twice":
            self._run_twice()
            return
        if index != self.actor:
            raise Refusal("It is not your turn.")
        player = self.players[index]
        if self.round is None:
            self._draw(player, move)
            return
        kind, amount = self.round.play(move)
        self.events.append(Event(kind, self.street, index, amount, all_in=not player.stack, lapse=move.lapse))
        if player.folded:
            self.live.remove(player)
        self._follow_round(self.round)

    def halt(self) -> None:
        """End the betting and the drawing for good. Everybody still in is all in for what they have put in."""
        if self.actor is None or self.owed or self.halted:
            raise Refusal("A hand is settled as it stands only once, and only while it waits for a player.")
        self.halted = True
        self.events.append(Event("halt", self.street, -1))
        if not self.throw_due:  # A throw is still made, since nobody may keep the extra card.
            self._end_betting()

    def give(self, index: int, cards: Cards) -> None:
        """Deal a player cards that they are owed: down cards first, then up cards."""
        owed = self.owed.get(index, 0)
        if not 0 < len(cards) <= owed:
            raise Refusal("That player is due {owed} cards, not {count}.", owed=owed, count=len(cards))
        player = self.players[index]
        face_down = owed if self.owes_bonus else max(0, owed - self.game.streets[self.street].up)
        if down := cards[:face_down]:
            player.down += down
            self.events.append(Event("down", self.street, index, 0, down))
        if up := cards[face_down:]:
            player.up += up
            self.events.append(Event("up", self.street, index, 0, up))
            self._follow_up_cards(player, up)
        self.owed[index] -= len(cards)
        if not self.owed[index]:
            del self.owed[index]
            self._bet_when_dealt()

    def lay(self, cards: Cards) -> None:
        """Deal to the board. In stud, one shared card may stand in for everybody's last."""
        all_are_owed = len(self.owed) == len(self.live)
        if self.game.is_stud and len(cards) == 1 and all_are_owed and self._deck_is_short():
            self.owed, self.board_owed = {}, 1
        if not 0 < len(cards) <= self.board_owed:
            raise Refusal(
                "The board is due {board_owed} cards, not {count}.", board_owed=self.board_owed, count=len(cards)
            )
        self._running_out = self.all_in
        self.board_owed -= len(cards)
        if self.second_board is not None and self.deals_second_board:
            self.second_board += cards
            self.events.append(Event("second_board", self.street, -1, 0, cards))
            if not self.board_owed:
                del self._second_run[0]
                self._end_street()
            return
        self.board += cards
        self.events.append(Event("board", self.street, -1, 0, cards))
        self._bet_when_dealt()

    def show(self, index: int, cards: Sequence[Card] = ()) -> None:
        """Turn a hand up. `cards` may name those of its cards that were dealt as unknown."""
        player = self._at_showdown(index)
        if cards:
            held = identified(player.cards, cards, "Those are not the cards that the player holds.")
            player.down, player.up = held[: len(player.down)], held[len(player.down) :]
        player.shown = True
        self.events.append(Event("show", self.street, index, 0, tuple(player.cards)))

    def muck(self, index: int) -> None:
        if self._at_showdown(index).folded:
            raise Refusal("That player has folded.")
        self.mucked.append(index)
        self._note("muck", index)

    def settle(self) -> None:
        """Pay the pots. A hand with an unknown card loses, as a mucked one does."""
        assert self.phase == "showdown" or self.all_in
        hands, mucked = {}, self.mucked.copy()
        rivals = self.live if len(self.live) > 1 else []  # A lone player's cards do not matter.
        for player in rivals:
            if player.index in self.mucked:
                continue
            if UNKNOWN in (cards := player.cards) or UNKNOWN in self.board + (self.second_board or []):
                mucked.append(player.index)
            else:
                hands[player.index] = cards
        pots = self.pots
        if self.second_board:
            pots, second_pots = halves(pots, self.rules.chip)
            self.second_awards = award_pots(self.rules, second_pots, hands, self.second_board, mucked, self.game)
        self.awards = award_pots(self.rules, pots, hands, self.board, mucked, self.game) + self.second_awards
        for award in self.awards:
            self.players[award.player].stack += award.amount
        self.phase = "over"
        assert sum(player.stack for player in self.players) == sum(self.setup.stacks)

    def begin_betting(self, opener: int) -> None:
        """Open the street's betting with this player, or the next who is able."""
        rules, first_round = self.rules, self.street == 0
        order = [p for p in self.live if p.index >= opener] + [p for p in self.live if p.index < opener]
        size = rules.big_bet if self.game.streets[self.street].big_bet else rules.small_bet
        blind = max(self.setup.blinds) if first_round else 0
        if self.setup.straddler is not None:
            size = max(size, blind)
        pot = self._dead + sum([player.paid for player in self.players])
        round_type = LimitRound if rules.variant.betting == "limit" else BigBetRound
        self.phase, self.round = "bet", round_type(rules, order, size, blind, pot)
        self.round.begin(rules.bring_in if first_round else 0)
        self._follow_round(self.round)

    def _deck_is_short(self) -> bool:
        # Card rooms leave out the burnt cards and the bottom one, so their histories run short sooner.
        dealt, burnt = sum(len(player.cards) for player in self.players), self.street
        return len(self.game.deck) - dealt - burnt - 1 < len(self.live)

    def _note(self, kind: EventKind, index: int, lapse: Lapse | None = None) -> None:
        self.events.append(Event(kind, self.street, index, all_in=not self.players[index].stack, lapse=lapse))

    def _open_street(self) -> None:
        street = self.game.streets[self.street]
        self.board_owed = 0 if street.throw else street.board
        if street.draw or street.throw:
            self._to_draw = self.live.copy()
            self.phase, self.actor = "draw", self.live[0].index
        else:
            self.phase = "deal"
            if count := street.down + street.up:
                self.owed = {player.index: count for player in self.live}

    def _draw(self, player: Player, move: Move) -> None:
        due = self.throw_due
        if due and (move.kind != "draw" or len(move.cards) != due):
            raise Refusal("You must throw exactly {due} of your cards now.", due=due)
        if move.kind != "draw":
            raise Refusal("It is your draw: throw some cards, or stand pat.")
        kept = identified(player.down, move.cards, N_("You can only throw cards that you hold, each once."))
        for card in move.cards:
            kept.remove(card)
        player.down = kept
        player.thrown += move.cards
        if move.cards and not due:
            self.owed[player.index] = len(move.cards)
        self.events.append(
            Event("throw" if due else "draw", self.street, player.index, 0, move.cards, lapse=move.lapse)
        )
        del self._to_draw[0]
        self._follow_draw()

    def _forfeit(self, player: Player, move: Move) -> None:
        if not self.may_forfeit(player.index):
            raise Refusal("That player has no hand to give up, or is all in.")
        betting = self.round
        self._note("fold" if betting and betting.takes_fold_from(player) else "forfeit", player.index, move.lapse)
        self.live.remove(player)
        if betting:
            betting.fold(player)
            self._follow_round(betting)
            return
        player.folded = True
        self.owed.pop(player.index, None)
        self._to_draw = [other for other in self._to_draw if other is not player]
        if len(self.live) > 1:
            self._follow_draw()
        else:
            self.phase, self.actor = "showdown", None
            self.settle()

    def _follow_draw(self) -> None:
        if self._to_draw:
            self.actor = self._to_draw[0].index
        else:
            self.phase, self.actor = "deal", None
            self.board_owed = self.game.streets[self.street].board
        self._bet_when_dealt()

    def _follow_up_cards(self, player: Player, cards: Cards) -> None:
        if self.game.followed is not None:
            self._face_up += cards
            self.game = self.rules.game.after(self._face_up)
        for card in cards:
            if rank_of(card) == self.game.bonus:
                self._bonuses[player.index] += 1

    def _run_twice(self) -> None:
        if not self.may_run_twice:
            raise Refusal("A board is run twice only as the hands are turned up, with cards to come.")
        self.second_board = self.board.copy()
        self._second_run = [street.board for street in self.game.streets[self.street :]]
        self.events.append(Event("run_twice", self.street, -1))

    def _bet_when_dealt(self) -> None:
        if self.owed or self.board_owed or self._to_draw:
            return
        if self._bonuses:
            self.owed, self.owes_bonus = dict(self._bonuses), True
            self._bonuses.clear()
            return
        self.owes_bonus = False
        if self.halted or (self.setup.bomb and self.street == 0):
            self._end_street()
        else:
            self.begin_betting(self.opener())

    def opener(self) -> int:
        """The first to act on this street is this player, or the next who is able."""
        if not self.game.is_stud:
            last_blind = self.setup.big_blind if self.setup.straddler is None else self.setup.straddler
            return last_blind + 1 if self.street == 0 else 0
        ranking = self.game.rankings[0]
        seen = [player for player in self.live if UNKNOWN not in player.up + self.board] or self.live
        if self.street > 0:
            return max(seen, key=lambda player: ranking.score(player.up + self.board)).index
        if ranking is ACE_TO_FIVE:
            return max(seen, key=lambda player: ace_low(player.up[0])).index
        return min(seen, key=lambda player: player.up[0]).index

    def _follow_round(self, betting: Round) -> None:
        if 0 < self.rules.raises_end_after <= len(self.events):
            why = N_("After {actions} actions in a hand, nobody may bet or raise.")
            betting.bar_raise(NoRaise(why, actions=self.rules.raises_end_after))
        self.options, self.unasked = betting.options, betting.unasked
        if self.options:
            self.actor = betting.waiting[0].index
        else:
            self._end_betting()

    def _end_betting(self) -> None:
        self.actor = self.round = self.options = None
        self.events += collect_bets(self.players, self.street)
        self._end_street()

    def _end_street(self) -> None:
        is_last = self.street + 1 == len(self.game.streets) or (self.halted and self.game.has_draws)
        if len(self.live) > 1 and not is_last:
            self.street += 1
            self._open_street()
        elif self._second_run:
            self.phase, self.board_owed = "deal", self._second_run[0]
        else:
            self.phase = "showdown"
            if len(self.live) == 1:
                self.settle()

    def _at_showdown(self, index: int) -> Player:
        if self.phase not in ("showdown", "over") and not self.all_in:
            raise Refusal("Cards are shown or mucked only when the betting is over.")
        if index in self.mucked:
            raise Refusal("That player has mucked.")
        return self.players[index]
