"""Judges one turn. A move is a mistake only if the spot is solved, or if tight, usual and loose rivals all show it."""

from bot.engine.moves import Move, Options
from bot.strategy import any_game
from bot.strategy.advice import Advice, Prizes
from bot.strategy.computer import advise
from bot.strategy.decisions import Decision
from bot.strategy.hints import explained, has_players_behind
from bot.strategy.review.findings import Finding, Mistake, Verdict, leaves_out
from bot.strategy.review.outs import outs
from bot.strategy.sound.habits import cards_to_throw
from bot.strategy.sound.policy import STYLES
from bot.strategy.sound.throwing import chances_after

_OFTEN = 0.1  # A move that the computer makes this often is sound.
_ALIKE = 2  # So is a raise within this many times the size of its own.
# By how much the chance must miss the price: for a last call, and where more betting could make up for it.
_LAST_MARGIN, _CALL_MARGIN, _FOLD_MARGIN = 0.03, 0.1, 0.18
_SURE = 0.96  # A chance that leaves nothing to fear.
_TOO_MANY_FOLDS = 0.9
_SOLVED_LOSS, _CLOSE_LOSS = 0.25, 0.1  # Of the pot.
_LARGE_CALL = 0.25  # Of the stack. In a tournament, the prizes may be reason enough to fold.
_POOR_DRAW, _CLOSE_DRAW = 0.12, 0.05  # The chance that is lost.


def judged(turn: Decision, prizes: Prizes | None = None) -> Finding:
    turn = turn._replace(record=turn.seen)
    player, record, options, move = turn
    advice = advise(record, player, options, prizes=prizes)
    verdict = _Bet(turn, options, advice, prizes).verdict() if options else _of_draw(turn, advice)
    hint = explained(advice, record, player, options)
    if not record.game.has_draws:
        return Finding(turn, hint, outs(record, player) if options else (), verdict)
    thrown = tuple(cards_to_throw(record.game, record.cards(player))) if options else move.cards
    return Finding(turn, hint, outs(record, player, thrown), verdict, thrown)


def _of_draw(turn: Decision, advice: Advice) -> Verdict:
    player, record, _, move = turn
    if sum(often for each, often in advice.moves if set(each.cards) == set(move.cards)) >= _OFTEN:
        return "sound"
    throws = [advice.moves[0][0].cards, move.cards]
    losses = [usual - own for usual, own in (chances_after(record, player, throws, style) for style in STYLES)]
    if not move.cards and all(record.holdings[each].stack for each in record.live) and max(losses) > _CLOSE_DRAW:
        return "unknown"  # Standing pat may be the start of a bluff.
    if min(losses) >= _POOR_DRAW:
        return "poor draw"
    return "close" if min(losses) <= _CLOSE_DRAW else "unknown"


class _Bet:
    def __init__(self, turn: Decision, options: Options, advice: Advice, prizes: Prizes | None) -> None:
        self._player, self._record, self._move = turn.player, turn.record, turn.move
        self._options, self._advice, self._prizes = options, advice, prizes
        self._own = turn.record.holdings[turn.player]
        self._rivals = [each for each in turn.record.live if each != turn.player]
        self._deepest = max(each.bet + each.stack for each in map(turn.record.holdings.__getitem__, self._rivals))
        self._is_last_street = turn.record.street == len(turn.record.game.streets) - 1

    def verdict(self) -> Verdict:
        advice = self._advice
        if sum(often for move, often in advice.moves if self._is_alike(move)) >= _OFTEN:
            return "sound"
        chances = advice.chances or any_game.chances(self._record, self._player, self._options)
        worst, best = min(chances), max(chances)
        if leaves_out(self._prizes, self._record) and self._may_be_for_the_prizes and worst < _SURE:
            return "unknown"
        if mistake := self._mistake(worst, best):
            return mistake
        loss, pot = self._solved_loss(), self._record.pot
        if loss is not None and loss >= _SOLVED_LOSS * pot:
            return "solved loss"
        is_near_the_price = worst - _LAST_MARGIN < (advice.needed or 0) < best + _LAST_MARGIN
        is_close = self._move.kind in ("call", "fold") and is_near_the_price and advice.moves[0][0].kind != "raise"
        return "close" if is_close or (loss is not None and loss < _CLOSE_LOSS * pot) else "unknown"

    def _mistake(self, worst: float, best: float) -> Mistake | None:
        kind, needed = self._move.kind, self._advice.needed or 0
        if kind == "raise":
            return "wild bet" if self._folds_needed(best) > _TOO_MANY_FOLDS else None
        if kind == "fold":
            return (
                "good hand folded" if worst > needed + (_LAST_MARGIN if self._is_last_call else _FOLD_MARGIN) else None
            )
        if kind == "call" and best < needed - (_LAST_MARGIN if self._is_last_call else _CALL_MARGIN):
            return "poor call"
        return "bet missed" if worst >= _SURE and self._is_last_chance_to_bet else None

    def _is_alike(self, move: Move) -> bool:
        if move.kind != "raise" or self._move.kind != "raise":
            return move.kind == self._move.kind
        smaller, larger = sorted((self._at_risk(move), self._at_risk(self._move)))
        return larger <= _ALIKE * smaller

    def _at_risk(self, move: Move) -> int:
        return min(move.to, self._deepest) - self._own.bet

    def _folds_needed(self, chance: float) -> float:
        """For the raise to break even, even if the hands that call it are no better than the rest."""
        risk, pot = self._at_risk(self._move), self._record.pot
        loss_if_called = max(risk - chance * (pot + 2 * risk - self._options.to_call), 0)
        return loss_if_called / (loss_if_called + pot)

    def _solved_loss(self) -> float | None:
        """In chips. A raise is judged only at a size that was solved."""
        if not self._advice.solved or self._prizes is not None:
            return None
        return min((loss for move, loss in self._advice.losses if self._is_alike(move)), default=None)

    @property
    def _is_last_call(self) -> bool:
        to_call = self._options.to_call
        nothing_left = to_call == self._own.stack or self._deepest <= self._own.bet + to_call
        return (self._is_last_street or nothing_left) and not has_players_behind(self._record, self._player)

    @property
    def _is_last_chance_to_bet(self) -> bool:
        record = self._record
        all_have_spoken = all(record.last_action(each) or not record.holdings[each].stack for each in self._rivals)
        return bool(self._options.raise_to) and self._is_last_street and all_have_spoken and self._is_last_call

    @property
    def _may_be_for_the_prizes(self) -> bool:
        """A fold may be to outlast the others, and a call to win a bounty."""
        if self._move.kind == "fold":
            return self._options.to_call >= _LARGE_CALL * self._own.stack
        return self._move.kind == "call" and not all(self._record.holdings[each].stack for each in self._rivals)
