"""Time and memory in which `homegame replay` refuses costly files. Run: python -m benchmarks.replay_limits"""

import subprocess
import sys
import tempfile
from itertools import chain, count
from pathlib import Path

from tests.history.hostile import HAND, small_files

SIZE = 20 * 2**20 - 1_000
MOST_SECONDS, MOST_MEGABYTES = 5, 400

# Linux's VmHWM, because `ru_maxrss` would count the parent's memory too.
REPLAY = """
import re, sys, time
from bot.cli import main
main(["replay", *sys.argv[1:]])
print(time.process_time(), re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
"""


def filled(piece):
    """`piece(number)`, over and over, up to the limit for a file."""
    pieces, size = [], 0
    for text in map(piece, count()):
        size += len(text.encode())
        if size > SIZE:
            break
        pieces.append(text)
    return "".join(pieces)


def large_files():
    for unit in ("1,", "\n", "#\n", " ", '"', "'", '""', "[", "a.", "[1]\n", "9"):
        yield f"20 MB of {unit!r}", "a = [" + unit * (SIZE // len(unit))
    yield "20 MB of escapes", 'a = "🂡' + "\\n" * (SIZE // 2)
    yield "20 MB in a long string", 'a = """🂡' + '"x' * (SIZE // 2)
    yield "20 MB of keys", filled(lambda number: f"k{number}=1\n")
    yield "20 MB of headings", filled(lambda number: f"[{number}]\n")
    yield "20 MB of one hand's tables", HAND + filled(lambda number: f"[{number}]\n")
    yield "20 MB of long lists", filled(lambda number: f"[{number}]\na=[{'1,' * 119_000}]\n")
    yield "20 MB of nested lists", filled(lambda number: f"[{number}]\na=[{'[],' * 59_000}]\n")
    yield "20 MB of long strings", filled(lambda number: f'[{number}]\na="{"x" * 1_900_000}"\n')
    yield "20 MB of bad actions", filled(lambda number: f"[{number}]\nactions=[{'{},' * 50_000}]\n")
    dotted = "".join(f"{key}{'.a' * 15}=1\n" for key in range(7_000))
    yield "20 MB of dotted keys", filled(lambda number: f"[{number}]\n{dotted}")


def main():
    worst_seconds = worst_megabytes = 0
    with tempfile.TemporaryDirectory() as folder:
        costly, following = Path(folder, "costly.phhs"), Path(folder, "following.phh")
        following.write_text(HAND)
        for name, text, *_ in chain(small_files(), large_files()):
            costly.write_text(text, encoding="utf-8")
            run = subprocess.run([sys.executable, "-c", REPLAY, costly, following], capture_output=True, text=True)
            assert ": refused: " in run.stdout and f"{following}: open" in run.stdout, run.stderr
            seconds, kilobytes = map(float, run.stderr.split())
            worst_seconds, worst_megabytes = max(worst_seconds, seconds), max(worst_megabytes, kilobytes / 1024)
            print(f"{name:32} {seconds:4.1f} s {kilobytes / 1024:4.0f} MB", flush=True)
    print(f"At worst {worst_seconds:.1f} s of processor time, start-up included, and {worst_megabytes:.0f} MB")
    assert worst_seconds < MOST_SECONDS and worst_megabytes < MOST_MEGABYTES


if __name__ == "__main__":
    main()
