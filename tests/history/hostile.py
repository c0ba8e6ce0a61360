"""Files that cost a careless reader minutes or gigabytes, each with words from its refusal."""

from tests.history.test_replay import DEAL, phh

HAND = phh(DEAL)


def small_files():
    yield "dotted key", HAND + "a." * 20_000 + "a = 1", "16 parts"
    yield "quoted dotted key", HAND + '"a" . ' * 20_000 + "a = 1", "16 parts"
    yield "dotted heading", HAND + "[" + "a." * 20_000 + "a]", "16 parts"
    yield "dotted key in a table", HAND + "x = {" + "a." * 20_000 + "a = 1}", "16 parts"
    yield "long heading", f"[{'a' * 100_000}]\n{HAND}", "100 characters"
    yield "long quoted heading", f"['{'a ' * 100_000}']\n{HAND}", "100 characters"
    yield "hex name", phh(DEAL, players=f"[0x{'f' * 5_000}, 'b', 'c']"), "100 characters"
    for base, digit in (("0x", "f"), ("0o", "7"), ("0b", "1"), ("", "9"), ("0.", "3"), ("1", "_1")):
        stacks = f"[{base}{digit * 900_000}, 1, 1]"
        yield f"long stack {base}{digit}", phh(DEAL, starting_stacks=stacks), "100 characters"
    yield "large exponent", phh(DEAL, _cap="1e999999999"), "exponent is 400"
    yield "small exponent", phh(DEAL, _cap="1e-999999999"), "exponent is 400"
    yield "300,000 stacks", phh(DEAL, starting_stacks=[1] * 300_000), "120,000 values"
    yield "long unknown list", phh(DEAL, _notes=[[]] * 300_000), "120,000 values"
    for field in ("antes", "blinds_or_straddles", "starting_stacks", "finishing_stacks", "players"):
        yield f"long {field}", phh(DEAL, **{field: [1] * 101}), "at most 100 entries"
    yield "nested lists", "a = " + "[" * 5_000, "16 deep"
    yield "nested tables", "a = " + "{a = " * 5_000, "16 deep"
    yield "long action", phh(["d dh p1 " + "??" * 500_000]), "200 characters"
    yield "long amount", phh([*DEAL, "p3 cbr " + "9" * 1_000_000]), "200 characters"
    yield "headings and no hands", "".join(f"[{number}]\n" for number in range(2_000)), "1,000 unreadable hands"
