"""Finds cards in text, however they are spelt."""

import re

from bot.engine.cards import BY_CODE, RANKS, SUIT_SIGNS, SUITS

_RANK_WORDS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
_SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"]
_RANKS = dict(zip(_RANK_WORDS, RANKS, strict=True)) | {"10": "T", "deuce": "2"}
_SUITS = dict(zip(_SUIT_WORDS, SUITS, strict=True)) | dict(zip(SUIT_SIGNS, SUITS, strict=True))

_RANK = "10|[2-9TJQKA]"
_WITH_SIGN = re.compile(f"({_RANK})([{SUIT_SIGNS}])")
_IN_WORDS = re.compile(rf"\b({_RANK}|(?i:{'|'.join(_RANKS)})) (?:of )?((?i:{'|'.join(_SUIT_WORDS)}))\b")
_CODE = re.compile(f"({_RANK})([{SUITS}])")
_CODES = re.compile(rf"(?<![A-Za-z0-9])(?:(?:(?:{_RANK})[{SUITS}]|\?\?) ?)+(?![A-Za-z0-9])")
_A_TIME_OR_A_WORD = re.compile(r"\d+[dhs] ?|As ?")


def _card(rank, suit):
    return BY_CODE[_RANKS.get(rank.lower(), rank) + _SUITS.get(suit.lower(), suit)]


def cards_in(text):
    """Those written `A♠`, with or without a variation selector."""
    return [_card(*found) for found in _WITH_SIGN.findall(text)]


def cards_spelt_in(text, prose=True):
    """Those written `A♠`, `ace of spades` or `As`. In prose, a lone `2h` is a time and a lone `As` is a word."""
    runs = [run for run in _CODES.findall(text) if not (prose and _A_TIME_OR_A_WORD.fullmatch(run))]
    found = _IN_WORDS.findall(text) + [code for run in runs for code in _CODE.findall(run)]
    return cards_in(text) + [_card(*each) for each in found]
