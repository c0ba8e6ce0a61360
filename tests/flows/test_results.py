from tests.ui.test_sheets import LEDGER


async def test_an_organiser_brings_in_a_night_corrects_it_and_takes_it_out(server):
    admin, (ann, robert) = server.admin(), server.members("Ann", "Robert")
    await ann.types("preferences", dms=True)
    assert "best 8 tournaments count" in (await admin.types("season start", name="Winter", best=8)).text
    file = ("ledger.csv", LEDGER.replace("Cy", "@everyone **Cy").encode())
    assert "Manage Server" in (await ann.types("results import", file=file)).text

    draft = await admin.types("results import", file=file, cents=True)
    assert "Who is **@\u200beveryone \\*\\*Cy** (0)?" in draft.text
    await admin.clicks(draft, "Skip")
    await admin.clicks(draft, "Skip")
    assert "does not add up to zero, but to +12.50" in draft.text
    await admin.picks(draft, "2")
    await admin.picks(draft, robert.actor)
    assert "**Robert** (as Bob) -12.50" in draft.text and "zero" not in draft.text
    await admin.clicks(draft, "Confirm")
    assert any("Admin imported **#1 ledger.csv**" in each.text and not each.private for each in server.messages())
    assert "already counted in #1" in (await admin.types("results import", file=file)).text

    draft = await admin.types("results import", file=("week 2.csv", b"name;net\nBOB;2,5\nann;-2,5"))
    await admin.clicks(draft, "Confirm")
    added = await admin.types("results add", player=robert, net="-1", place=1, entrants=9, note="Live final")
    assert not added.private and "Admin added **#3 Live final**" in added.text and "-1 · 30 points" in added.text
    assert "**Robert** -11" in (await ann.types("standings")).text

    await admin.clicks(await admin.types("results remove", number=1), "Confirm")
    assert any("Admin took **#1 ledger.csv** out" in each.text and not each.private for each in server.messages())
    assert "**Robert** +1.50" in (await ann.types("standings")).text
    assert "removed by Admin" in (await ann.types("results list")).text
    assert "10,000" in (await ann.types("chips balance")).text
