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
    assert judge(phh([f"d dh p{number} ????" for number in range(1, 13)], **crowd(12)))["actor"] == 3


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


def fourth_street(actions, second="Kd", variant="F7S", stacks=(200, 200, 200)):
    third = ["d dh p1 ????Kc", "d dh p2 ????9c", "d dh p3 ????2c", "p3 pb", "p1 cc", "p2 cc"]
    fourth = [f"d dh p1 {second}", "d dh p2 4d", "d dh p3 5d"]
    return phh([*third, *fourth, *actions], variant=repr(variant), bring_in=5, starting_stacks=list(stacks))


def test_an_open_pair_in_stud_high_allows_the_big_bet_and_then_only_that(judge):
    assert judge(fourth_street([]))["raise_to"] == [20, 20]
    assert judge(fourth_street(["p1 cbr 20", "p2 cbr 40"]))["raise_to"] == [60, 60]
    assert judge(fourth_street(["p1 cbr 40"]))["raise_to"] == [80, 80]
    assert judge(fourth_street(["p1 cc", "p2 cbr 20", "p3 cbr 60"]))["raise_to"] == [100, 100]
    assert judge(fourth_street(["p1 cbr 30"], stacks=(35, 200, 200)))["to_call"] == 30
    assert "only raise to 80" in judge(fourth_street(["p1 cbr 40", "p2 cbr 60"]))["error"]
    for text in (
        fourth_street(["p1 cbr 30"]),
        fourth_street(["p1 cbr 40"], second="Qd"),
        fourth_street(["p1 cbr 40"], variant="F7S/8"),
    ):
        assert "only bet 20" in judge(text)["error"]


RUN_OUT = ["d db 2c7d9h", "d db Js", "d db 4c"]


def test_a_raise_that_nobody_can_answer_comes_back(judge):
    all_in, stacks = [*DEAL, "p3 f", "p1 cbr 40"], [40, 200, 200]
    assert judge(phh(all_in, starting_stacks=stacks))["raise_to"] is None
    assert judge(phh([*all_in, "p2 cbr 60", *RUN_OUT], starting_stacks=stacks))["stacks"] == [80, 160, 200]
    assert "only raise to 60" in judge(phh([*all_in, "p2 cbr 80"], starting_stacks=stacks))["error"]


def test_so_does_one_from_a_player_whom_we_would_not_have_asked(judge):
    all_in, stacks = [*DEAL, "p3 f", "p1 cc"], [15, 200, 200]
    assert judge(phh([*all_in, "p2 cbr 40", *RUN_OUT], starting_stacks=stacks))["stacks"] == [30, 185, 200]
    assert "must be 40" in judge(phh([*all_in, "p2 cbr 50"], starting_stacks=stacks))["error"]
    assert judge(phh([*all_in, "p2 cbr 40", "p2 cbr 40"], starting_stacks=stacks))["status"] == "refused"
    raising_oneself = [*DEAL, "p3 cbr 40", "p1 cc", "p2 f", "p3 cbr 60"]
    assert judge(phh(raising_oneself, starting_stacks=stacks))["status"] == "refused"


def test_only_our_own_straddle_sets_the_least_raise(judge):
    straddled = {"variant": "'NT'", "min_bet": 20, "blinds_or_straddles": [10, 20, 40]}
    assert judge(phh(DEAL, **straddled))["raise_to"] == [60, 200]
    assert judge(phh(DEAL, **straddled, _straddler=3))["raise_to"] == [80, 200]


@pytest.mark.parametrize("wild", ["'39'", "'9, 3'", "39"])
def test_wild_ranks_decide_the_pot(judge, wild):
    deal = ["d dh p1 AcAd", "d dh p2 3cKd", "d dh p3 ????"]
    assert judge(phh([*deal, *CHECKED_DOWN], _wild=wild))["stacks"] == [220, 180, 200]
    deal[1] = "d dh p2 3c3d"
    assert judge(phh([*deal, *CHECKED_DOWN], _wild=wild))["stacks"] == [180, 220, 200]


def crowd(count):
    return {"antes": [0] * count, "blinds_or_straddles": [10, 20] + [0] * (count - 2), "starting_stacks": [200] * count}


def test_five_card_omaha_for_nine(judge):
    deal = [f"d dh p{number} {'??' * 5}" for number in range(1, 10)]
    assert judge(phh(deal, variant="'PO5'", min_bet=20, **crowd(9)))["raise_to"] == [40, 70]


def test_badugi_for_eight_deals_a_thrown_card_again_only_once_the_deck_is_out(judge):
    def each(action, first=1):
        return [action.format(number) for number in range(first, 9)]

    deal = ["d dh p1 Ac2d3hKh", *each("d dh p{} ????????", 2), *each("p{} cc", 3), "p1 cc", "p2 cc"]
    draw = ["p1 sd Kh", *each("p{} sd ????", 2), "d dh p1 Qs", *each("d dh p{} ????", 2), *each("p{} cc")]
    pat = [*each("p{} sd"), *each("p{} cc")]
    more = ["p1 sd", *each("p{} sd ??", 2), *each("d dh p{} ??", 2), *each("p{} cc")]
    end = ["p1 sm Ac2d3hQs", "p2 sm Kh2c3d4s", *each("p{} sm", 3)]
    fields = {"variant": "'FB'", **crowd(8)}
    assert judge(phh([*deal, *draw, *more, *pat, *end], **fields))["stacks"] == [340] + [180] * 7
    assert "Kh is dealt twice" in judge(phh([*deal, *draw, *pat, *pat, *end], **fields))["error"]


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
        (phh(DEAL, variant="'FO5/8'"), "not a game that homegame deals"),
        (phh(["d dh p1 Ac5d"], variant="'NS'", min_bet=20), "Short Deck has no 5d"),
        (phh(DEAL, _wild="'2x'"), "`_wild` must name at most 3 ranks"),
        (phh(DEAL, _wild="'2345'"), "`_wild` must name at most 3 ranks"),
        (phh(DEAL, variant="'FO'", _wild="'2'"), "cannot name wild cards in Omaha"),
        (phh(DEAL, _bomb="true"), "blinds of 0"),
        (phh(DEAL, _runs=3), "`_runs` should be less than or equal to 2"),
        (phh(DEAL, variant="'FB'", _runs=2), "a game with a board"),
        (phh(DEAL, _straddler=3), "a player who straddles"),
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
