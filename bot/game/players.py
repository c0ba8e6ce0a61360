"""A player is a number: positive for a person, and negative for a computer."""


def is_computer(player: int) -> bool:
    return player < 0


def computer_ids(count: int) -> list[int]:
    return [-number for number in range(1, count + 1)]
