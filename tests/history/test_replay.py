import json

import pytest

from bot.history import files
from bot.history.files import replay_paths

DEAL = ["d dh p1 AcAd", "d dh p2 KcKd", "d dh p3 ????"]
CHECKED_DOWN = [
    *["p3 f", "p1 cc", "p2 cc", "d db 2c7d9h", "p1 cc", "p2 cc"],
    *["d db Js", "p1 cc", "p2 cc", "d db 4c", "p1 cc", "p2 cc"],
]


def phh(actions, **fields):
    usual = {
        "variant": "'FT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [10, 20, 0],
        "small_bet": 20,
        "big_bet": 40,
        "starting_stacks": [200, 200, 200],
    }
    return "".join(f"{key} = {value}\n" for key, value in (usual | fields | {"actions": actions}).items() if value)


@pytest.fixture
def judge(tmp_path):
    def judge(text):
        path = tmp_path / "a.phh"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        (verdict,) = replay_paths([path])
        assert verdict.in_words().startswith(f"{path}: {verdict.status}")
        fields = json.loads(verdict.as_json())
        assert fields.pop("file") == str(path)
        return fields

    return judge


def test_every_real_hand_reaches_its_recorded_stacks(real_hands):
    verdicts = list(replay_paths([real_hands]))
    assert len(verdicts) > 1000
    assert [v.as_json() for v in verdicts if v.status != "finished" or not v.played[0].finishing_stacks] == []


def test_an_open_hand_says_who_may_do_what(judge):
    expected = {"status": "open", "stacks": [190, 180, 200], "actor": 3, "to_call": 20, "raise_to": [40, 40]}
    assert judge(phh(DEAL)) == expected


def test_the_cap_holds_only_where_the_file_names_one(judge):
    actions = [*DEAL, "p3 cbr 40", "p1 cbr 60", "p2 cbr 80", "p3 cbr 100"]
    assert judge(phh(actions))["status"] == "open"
    assert judge(phh(actions, _cap=4))["error"] == "action 7, 'p3 cbr 100': the betting is capped at 80"


def test_a_mucked_winner_loses(judge):
    assert judge(phh([*DEAL, *CHECKED_DOWN, "p2 sm KcKd", "p1 sm"]))["stacks"] == [180, 220, 200]


def test_unknown_cards_are_named_at_the_showdown(judge):
    deal = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????"]
    assert judge(phh([*deal, *CHECKED_DOWN]))["status"] == "open"
    assert judge(phh([*deal, *CHECKED_DOWN, "p1 sm 3c3d", "p2 sm 5c5d"]))["stacks"] == [180, 220, 200]


def test_no_pot_is_paid_on_a_guess(judge):
    half_shown = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", *CHECKED_DOWN, "p1 sm 3c3d"]
    assert judge(phh(half_shown))["status"] == "open"
    assert judge(phh(half_shown, finishing_stacks=[220, 180, 200]))["status"] == "finished"
    all_in = [*half_shown[:3], "p3 cbr 40", "p1 cc", "p2 cc", "d db 2c7d9h", "d db Js", "d db 4c", "p1 sm AcAd"]
    assert judge(phh([*all_in, "p2 sm ????", "p3 sm ????"], starting_stacks=[20, 40, 40]))["status"] == "open"


def test_an_all_in_hand_ends_when_all_but_one_muck(judge):
    actions = [*DEAL, "p3 f", "p1 cc", "p1 sm"]
    assert judge(phh(actions, starting_stacks=[20, 200, 200]))["stacks"] == [0, 220, 200]


def test_a_history_may_seat_more_than_our_tables(judge):
    crowd = {"antes": [0] * 12, "blinds_or_straddles": [10, 20] + [0] * 10, "starting_stacks": [200] * 12}
    assert judge(phh([f"d dh p{number} ????" for number in range(1, 13)], **crowd))["actor"] == 3


def test_unknown_stacks_stay_unknown(judge):
    text = phh([*DEAL, "p3 f", "p1 f"], starting_stacks="[inf, 200, inf]", finishing_stacks="[inf, 210, inf]")
    assert judge(text) == {"status": "finished", "stacks": [None, 210, None], "net": [-10, 10, 0]}


def test_a_pot_splits_as_finely_as_the_file_counts(judge):
    actions = ["d dh p1 ????", "d dh p2 AcKd", "d dh p3 AdKc", "p3 cc", "p1 f", "p2 cc", "d db 2c7d9h"]
    actions += ["p2 cc", "p3 cc", "d db Js", "p2 cc", "p3 cc", "d db 4c", "p2 cc", "p3 cc"]
    blinds = {"blinds_or_straddles": [5, 20, 0]}
    assert judge(phh(actions, **blinds))["stacks"] == [195, 203, 202]
    assert judge(phh(actions, **blinds, finishing_stacks=[195, 202.5, 202.5]))["status"] == "finished"
    assert judge(phh(actions, **blinds, finishing_stacks=[195, 202, 203]))["status"] == "mismatch"


def test_a_pointless_check_by_the_last_player_with_chips_is_let_pass(judge):
    actions = [*DEAL, "p3 cc", "p1 f", "p2 cc", "d db 2c7d9h"]
    assert judge(phh(actions, starting_stacks=[200, 200, 20]))["status"] == "open"


def test_a_file_saved_on_windows_reads_the_same(judge):
    text = phh([*DEAL, "", "# a note", " p3  f # why not", "p1 f"])
    assert judge(text.replace("\n", "\r\n").encode("utf-8-sig")) == judge(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh([*DEAL, "p1 f"]), "it is p3's turn"),
        (phh([*DEAL, "p4 f"]), "p1 to p3"),
        (phh([*DEAL, "p3 cbr 30"]), "only raise to 40"),
        (phh([*DEAL, "p3 cbr lots"]), "must be a number"),
        (phh([*DEAL, "p3 cbr 1e999999"]), "must be at most"),
        (phh([*DEAL, "p3 dances"]), "not a PHH action"),
        (phh([*DEAL, "d db 2c3c4c"]), "board is due 0"),
        (phh([*DEAL, "p3 sm"]), "only when the betting is over"),
        (phh(["d dh p1 AcAd", "d dh p2 AcKd"]), "Ac is dealt twice"),
        (phh(["d dh p1 AcXx"]), "no card"),
        (phh([*DEAL, *CHECKED_DOWN, "p1 sm AhAs"]), "not the cards"),
        (phh(DEAL, variant="'FB'"), "not a game that homegame deals"),
        (phh(DEAL, small_bet=None), "`small_bet` is missing"),
        (phh(DEAL, small_bet=0.001), "exact to a hundredth"),
        (phh(DEAL, antes=[0, 0]), "2 entries for 3 players"),
        (phh(DEAL, starting_stacks="[1, nan, 1]"), "must be a number"),
        (phh([""] * 51_001), "at most 51,000"),
        (phh([*DEAL, *CHECKED_DOWN, "p1 sm", "p1 sm AcAd"]), "has mucked"),
        ("a = 1e9999999999999999999999", "too large"),
        ("variant = ", "not valid TOML"),
        ("", "holds no hand"),
        (phh(DEAL).encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_file_is_refused_with_its_cause(judge, text, cause):
    verdict = judge(text)
    assert verdict["status"] == "refused"
    assert cause in verdict["error"]


def test_the_other_files_go_on(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    (tmp_path / "big.phh").write_text("#" * 2**20 + "\n")
    (tmp_path / "many.phhs").write_text(f"[1]\n{phh(['p1 f'])}[2]\n{phh([*DEAL, 'p3 f', 'p1 f'])}")
    verdicts = list(replay_paths([tmp_path / "missing.phh", tmp_path]))
    assert [verdict.status for verdict in verdicts] == ["refused", "refused", "refused", "finished"]
    assert "limit of 1 MB" in verdicts[1].error
