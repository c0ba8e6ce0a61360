"""Amounts are whole hundredths of a chip, never floats."""

from bot.words import localised

CHIP = 100
MOST = 1_000_000_000 * CHIP


def chips(amount: int) -> str:
    whole, hundredths = divmod(abs(amount), CHIP)
    text = f"{whole:,}.{hundredths:02}" if hundredths else f"{whole:,}"
    return localised(f"-{text}" if amount < 0 else text)


def signed(amount: int) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)


def round_down(amount: int, chip: int = CHIP) -> int:
    return amount - amount % chip


def share_out(amount: int, ways: int, chip: int) -> list[int]:
    """Equal shares in whole chips; the odd chips go one each to the first."""
    each, odd = divmod(amount // chip, ways)
    shares = [(each + 1) * chip] * odd + [each * chip] * (ways - odd)
    shares[odd] += amount % chip  # Less than a chip goes to the next in line.
    return shares
