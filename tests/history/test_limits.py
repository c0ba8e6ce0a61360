import json
import tomllib
from decimal import Decimal

import pytest

from bot.history.files import replay_paths
from bot.history.sections import sections
from tests.history.hostile import HAND, small_files
from tests.history.test_replay import DEAL, phh


def verdicts_on(folder, text, name="a.phhs"):
    (folder / name).write_text(text, encoding="utf-8")
    return list(replay_paths([folder]))


@pytest.mark.parametrize(("text", "limit"), [pytest.param(text, limit, id=name) for name, text, limit in small_files()])
def test_a_costly_file_is_refused_by_a_stated_limit_and_the_next_goes_on(tmp_path, text, limit):
    (tmp_path / "b.phh").write_text(HAND)
    *_, refused, following = verdicts_on(tmp_path, text)
    assert refused.status == "refused" and limit in refused.error
    assert len(refused.in_words()) < 500
    assert following.status == "open"


def test_a_hand_of_megabytes_ends_its_file(tmp_path):
    first, second = verdicts_on(tmp_path, f"[1]\n{HAND}[2]\n{HAND}#{'x' * 2_000_000}\n[3]\n{HAND}")
    assert first.status == "open" and "2,000,000 characters" in second.error


def test_a_broken_hand_is_named_with_its_line_and_the_others_go_on(tmp_path):
    verdicts = verdicts_on(tmp_path, f"[1]\n{HAND}[2]\nvariant = \n[1]\n{HAND}[3]\n{HAND}")
    assert [(each.heading, each.status) for each in verdicts] == [
        ("1", "open"),
        ("2", "refused"),
        ("1", "refused"),
        ("3", "open"),
    ]
    assert "line 10," in verdicts[1].error and "same heading" in verdicts[2].error


def test_unreadable_hands_among_good_ones_do_not_end_a_file(tmp_path):
    text = "".join(f"[{number}]\n{'' if number % 500 else HAND}" for number in range(1_501))
    assert len(verdicts_on(tmp_path, text)) == 1_501


def test_a_file_is_cut_only_at_its_headings():
    text = "\n".join(
        [
            "# [0] isn't one",
            "[1] # the first's",
            'a = """\n[x]\n\\""" ""\n[y]""""',
            "b = '''\n[x]'' '''",
            "c = [\n[1]\n]",
            f'd = "\\"[ {"a." * 500}{"9" * 500}"',
            "[1.notes]",
            '  [ "two ]" ]',
            "e = '\\'",
            "[3]",
        ]
    )
    parts = list(sections(text))
    assert [part.heading for part in parts] == [None, "1", "two ]", "3"]
    assert {key: value for part in parts for key, value in part.parse().items()} == tomllib.loads(
        text, parse_float=Decimal
    )


def test_one_hand_may_have_tables_of_its_own(tmp_path):
    (verdict,) = verdicts_on(tmp_path, f"{HAND}[_notes]\nby = 'Ann'\n")
    assert (verdict.heading, verdict.status) == (None, "open")


def test_a_long_name_is_not_repeated_whole(tmp_path):
    (verdict,) = verdicts_on(tmp_path, phh(DEAL, players=["n" * 100_000, "b", "c"]))
    assert verdict.status == "open" and len(verdict.in_words()) < 1_000


CONTROLS = r"\u001b[2J\u0007\u009b\u007f\u202e\u0000\r\n"


@pytest.mark.parametrize(
    "text",
    [
        phh(DEAL, players=f'["{CONTROLS}", "b{CONTROLS}", "c"]'),
        phh(DEAL, variant=f'"{CONTROLS}"'),
        phh(f'["{CONTROLS}"]'),
        phh(r'["d dh p1 \u001bc"]'),
        f'["{CONTROLS}"]\n{HAND}',
        f'"{CONTROLS}" = {{}}\n"{CONTROLS}" = 1',
        "\x1b[2J",
    ],
    ids=["name", "variant", "action", "card", "heading", "key", "raw"],
)
def test_control_characters_are_not_printed(tmp_path, text):
    (verdict,) = verdicts_on(tmp_path, text, name="\x1b[2J\nforged: finished.phh")
    first, *rest = verdict.in_words().split("\n")
    assert first.isprintable() and r"\x1b[2J\nforged" in first
    assert all(line.isprintable() and line.startswith("  ") for line in rest)
    assert verdict.as_json().isprintable() and json.loads(verdict.as_json())["file"] == str(verdict.file)


def test_a_path_that_is_too_long_is_refused(tmp_path):
    (verdict,) = replay_paths([tmp_path / ("a" * 300)])
    assert "cannot be read" in verdict.error
