"""The computer's own draw: the usual one, unless trying the others against the rivals' likely hands shows a better."""

from itertools import combinations

import numpy as np

from bot.engine.cards import Cards
from bot.engine.moves import STAND_PAT, Move
from bot.engine.record import Record
from bot.strategy.advice import Mix
from bot.strategy.side_pots import contests
from bot.strategy.sound.dealing import repeated
from bot.strategy.sound.habits import habit_of
from bot.strategy.sound.outlook import Outlook
from bot.strategy.sound.policy import USUAL, Style, pat_bluffs
from bot.strategy.sound.ranges import Reading, read
from bot.strategy.sound.scores import Numbers, Shares, first_share, score, scores
from bot.strategy.sound.turns import Story

_ENDINGS = 600
_GLANCE = 48  # Endings, to find the draws that are worth a closer look.
_WORTH_A_LOOK = 4
_SURE = 2  # Standard errors by which another draw must beat the usual one.


def draws(record: Record, index: int) -> Mix:
    """The best draw comes first. Any other is a bluff."""
    game = record.game
    if due := game.streets[record.street].throw:
        throws = list(combinations(record.cards(index), due))
        return ((Move("draw", cards=throws[np.argmax(chances_after(record, index, throws, USUAL))]), 1.0),)
    story, outlook = Story(record), Outlook(record, index)
    reading = read(story.steps, USUAL)
    if not (thrown := _best_draw(outlook, reading)):
        return ((STAND_PAT, 1.0),)
    hands, weights, _ = reading.ranges[index]
    _, usual = habit_of(game).keep(np.vstack([hands, [outlook.own]]), outlook.draws_left(index))
    bluffs = float(pat_bluffs(story.draw(index), USUAL, usual[:-1], weights, game.hand_size)[usual[-1]])
    return (Move("draw", cards=thrown), 1 - bluffs), (STAND_PAT, bluffs)


def chances_after(record: Record, index: int, throws: list[Cards], style: Style) -> list[float]:
    """The chance to win after throwing each of these."""
    outlook, reading = Outlook(record, index), read(Story(record).steps, style)
    keeps = [tuple(card for card in outlook.own if card not in thrown) for thrown in throws]
    if record.game.has_draws:
        return [float(each.mean()) for each in _Draws(outlook, reading).chances(keeps, _ENDINGS)]
    rival = next(each for each in record.live if each != index)
    theirs = outlook.likely_hands(reading, rival, 2 * _ENDINGS)
    boards = outlook.boards(theirs)
    to_beat = scores(record.game, theirs, boards)
    ends = (scores(record.game, repeated(keep, len(boards)), boards) for keep in keeps)
    return [float(first_share([each, to_beat]).mean()) for each in ends]


def _best_draw(outlook: Outlook, reading: Reading) -> Cards:
    """The cards to throw."""
    hand, draws = outlook.own, _Draws(outlook, reading)
    (arranged,), (kept,) = habit_of(outlook.game).keep(np.array([hand]), outlook.draws_left(outlook.index))
    usual = tuple(card for card in hand if card in arranged[:kept])
    others = [keep for size in range(len(hand) + 1) for keep in combinations(hand, size) if keep != usual]
    likely_best = np.argsort(-draws.chances(others, _GLANCE).mean(axis=1))[:_WORTH_A_LOOK]
    keeps = [usual, *(others[place] for place in likely_best)]
    chances = draws.chances(keeps, _ENDINGS)
    gains = chances - chances[0]
    best = keeps[int(np.argmax(gains.mean(axis=1) - _SURE * gains.std(axis=1) / _ENDINGS**0.5))]
    return tuple(card for card in hand if card not in best)


class _Draws:
    def __init__(self, outlook: Outlook, reading: Reading) -> None:
        self._outlook = outlook
        rivals = [each for each in outlook.record.live if each != outlook.index]
        best = {
            rival: score(outlook.game, outlook.finished(rival, outlook.likely_hands(reading, rival, _ENDINGS)))
            for rival in rivals
        }
        self._to_beat = [
            (part, np.sort(np.max([best[rival] for rival in some], axis=0)))
            for some, part in contests(outlook.record, outlook.index, 0, rivals).items()
        ]

    def chances(self, keeps: list[Cards], endings: int) -> Shares:
        """By what is kept, and by ending. Every choice is offered the same cards."""
        game, stub, size = self._outlook.game, self._outlook.stub, len(self._outlook.own)
        offers = stub.boards(size, endings)
        hands = np.vstack([np.hstack([repeated(keep, endings), offers[:, len(keep) :]]) for keep in keeps])
        ends = score(game, habit_of(game).finish(hands, self._outlook.draws_left(self._outlook.index) - 1, stub))
        won = [part * _share_beaten(to_beat, ends) for part, to_beat in self._to_beat]
        shares: Shares = np.sum(won, axis=0).reshape(len(keeps), endings)
        return shares


def _share_beaten(in_order: Numbers, ends: Numbers) -> Shares:
    return (np.searchsorted(in_order, ends, "left") + np.searchsorted(in_order, ends, "right")) / (2 * len(in_order))
