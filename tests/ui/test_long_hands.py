from bot.engine.record import Record
from bot.history import story
from bot.ui.render import text
from bot.ui.render.table_text import table_text
from tests.engine.felt import raising_war
from tests.ui.long_hands import dealt_view, showing


async def test_the_table_tells_as_many_of_the_latest_actions_as_fit(tmp_path, monkeypatch):
    felt = raising_war(1_000)
    felt.calls(felt.actor)
    felt.raises("Ann", 4)
    view = showing(await dealt_view(tmp_path), Record.of(felt.hand).seen_by(None))
    phrased, phrase = [], story.phrase
    monkeypatch.setattr(story, "phrase", lambda event, name: phrased.append(event) or phrase(event, name))

    told = table_text(view, 0, {})

    assert text.MESSAGE_LENGTH - 35 < text.length(told) <= text.MESSAGE_LENGTH
    before, flop = [line for line in told.splitlines() if line.startswith(("-# …", "-# Flop"))]
    assert "raises to 4,004, " in before and before.endswith("calls 4") and flop.endswith("bets 4")
    assert len(phrased) < 200


def test_lines_are_fitted_whole():
    lines = ["one", "two", "three"]
    assert [text.fitted(lines, limit) for limit in (13, 12, 9, 8, 4)] == [
        "one\ntwo\nthree",
        "one\ntwo\n…",
        "one\ntwo\n…",
        "one\n…",
        "…",
    ]
