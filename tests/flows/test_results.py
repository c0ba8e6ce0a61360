from tests.sheets.samples import LEDGER, as_bytes, as_workbook


async def test_an_organiser_brings_in_a_night_corrects_it_and_takes_it_out(server):
    admin, (ann, robert) = server.admin(), server.members("Ann", "Robert")
    await ann.types("preferences", dms=True)
    assert "best 8 tournaments count" in (await admin.types("season start", name="Winter", best=8)).text
    file = ("ledger.csv", LEDGER.replace("2027", "2025").replace("Cy", "@everyone **Cy").encode())
    assert "Manage Server" in (await ann.types("results import", file=file)).text

    draft = await admin.types("results import", file=file, cents=True, season=1)
    assert "Who is **@\u200beveryone \\*\\*Cy** (0)?" in draft.text
    await admin.clicks(draft, "Skip")
    await admin.clicks(draft, "Skip")
    assert "does not add up to zero, but to +12.50" in draft.text
    await admin.picks(draft, "2")
    await admin.picks(draft, robert.actor)
    assert "**Robert** (as Bob) -12.50" in draft.text and "zero" not in draft.text
    await admin.clicks(draft, "Confirm")
    assert any("Admin imported **#1 ledger.csv**" in each.text and not each.private for each in server.messages())
    assert "already counted in #1" in (await admin.types("results import", file=file, cents=True)).text

    draft = await admin.types("results import", file=("week 2.csv", b"name;net\nBOB;2,5\nann;-2,5"))
    await admin.clicks(draft, "Another night")
    await admin.clicks(draft, "Confirm")
    added = await admin.types("results add", player=robert, net="-1", place=1, entrants=9, note="Live final")
    assert not added.private and "Admin added **#3 Live final**" in added.text and "-1 · 30 points" in added.text
    assert "**Robert** -11" in (await ann.types("standings")).text

    await admin.clicks(await admin.types("results remove", number=1), "Confirm")
    assert any("Admin took **#1 ledger.csv** out" in each.text and not each.private for each in server.messages())
    assert "**Robert** +1.50" in (await ann.types("standings")).text
    assert "removed by Admin" in (await ann.types("results list")).text
    assert "10,000" in (await ann.types("chips balance")).text


async def test_a_correction_has_up_to_two_decimals(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    for points, told in ((3, "+3 points"), (1.0, "+1 point\n"), (-0.5, "-0.5 points"), (0.333, "+0.33 points")):
        assert told in (await admin.types("results add", player=ann, points=points)).text
    assert "Say what to add" in (await admin.types("results add", player=ann, points=0.001)).text
    assert "**Ann** 3.83 points" in (await admin.types("standings", board="tournaments")).text


async def a_league(server):
    for member in server.members("Ann", "Bob"):
        await member.types("preferences", dms=True)
    admin = server.admin()
    await admin.types("season start", name="Winter")
    return admin


async def imports(admin, file):
    return await admin.types("results import", file=("league.csv", as_bytes(file)))


async def test_an_organiser_corrects_what_was_understood_and_is_not_asked_twice(server):
    admin = await a_league(server)
    sheet = "Date,Name,Stars,Profit,Wins / 3/4/2025,Ann,7.5,20,1 / 3/4/2025,Bob,5,-20,0"
    draft = await imports(admin, sheet)
    await admin.clicks(draft, "3 Apr 2025")
    assert draft.text.splitlines()[1:6] == [
        "**Board:** Cash winnings",
        "**Columns:** Date → date · Name → name · Profit → won or lost",
        "**Columns left out:** Stars, Wins",
        "**Season:** none, so all time only",
        "**New:** 1 night, in 2 rows (3 Apr 2025)",
    ]
    for value in ("board", "points"):
        await admin.picks(draft, value)
    assert draft.text.startswith("Which column has the points?")
    for value in ("2", "season", "1", "dates", "month", "columns", "date"):
        await admin.picks(draft, value)
    await admin.clicks(draft, "Back")
    assert all(each in draft.text for each in ("Stars → points", "**Season:** Winter", "4 Mar 2025"))
    await admin.clicks(draft, "Confirm")
    assert "**Ann** 7.5 points · 1 played" in (await admin.types("standings")).text

    draft = await imports(admin, f"{sheet} / 3/11/2025,Ann,1,,0 / 3/12/2025,Bob,2,,0")
    assert "(11 Mar 2025 – 12 Mar 2025)" in draft.text and "**Already counted:** 1 night, in 2 rows" in draft.text
    await admin.clicks(draft, "Confirm")
    assert "Admin imported 2 nights from **league.csv**, as #2–#3." in server.said()
    assert "**Ann** 8.5 points" in (await admin.types("standings", period="all-time")).text


async def test_nights_in_doubt_are_answered_together_and_a_file_is_removed_whole(server):
    admin = await a_league(server)
    book = as_workbook(
        Old=[["Name", "Week 1", "Week 2"], ["Ann", 50, 60]], New=[["Name", "Wk 1", "Wk 2"], ["Ann", 7, 8]]
    )
    await admin.clicks(await imports(admin, book), "Confirm")
    draft = await imports(admin, book)
    assert "nothing new" in draft.text and "Confirm" not in draft.labels
    for value in ("sheet", "1"):
        await admin.picks(draft, value)
    await admin.clicks(draft, "All are other games")
    assert "**New:** 2 nights" in draft.text
    await admin.picks(draft, "replaces")
    await admin.clicks(draft, "All are corrections")
    await admin.clicks(draft, "Confirm")
    assert "It replaces #1–#2." in server.said() and "15 points" in (await admin.types("standings")).text
    await admin.clicks(await admin.types("results remove", number=3), "Remove the whole file")
    assert "out of the standings: #3–#4" in server.said() and "Ann" not in (await admin.types("standings")).text


async def test_a_cell_that_cannot_be_read_leaves_the_import_open(server):
    admin = await a_league(server)
    draft = await imports(admin, "Name,Net,Points / Ann,5,ten / Bob,-5,3")
    assert "Line 2: I can't read `ten`" in draft.text and "Confirm" not in draft.labels
    for value in ("board", "cash"):
        await admin.picks(draft, value)
    assert "**Ann** +5" in draft.text and "Confirm" in draft.labels


async def test_a_lone_balance_is_asked_about_once_and_not_added_up(server):
    admin = await a_league(server)
    sheet = "Date,Name,Balance / 2025-03-04,Ann,20 / ,Bob,-20 / 2025-03-11,Ann,30 / ,Bob,-30"
    draft = await imports(admin, sheet)
    assert "Confirm" not in draft.labels
    await admin.clicks(draft, "A player's total so far")
    await admin.clicks(draft, "Confirm")
    assert "**Ann** +30" in (await admin.types("standings", board="cash", period="all-time")).text
    assert "nothing new" in (await imports(admin, sheet)).text


async def test_a_night_that_was_dealt_here_can_be_left_out(server):
    admin = server.admin()
    await server.seats("Ann", "Bob")
    await server.plays("Fold")
    draft = await imports(admin, "Date,Name,Net / 2026-01-01,Ann,-6 / ,Bob,6")
    await admin.clicks(draft, "Leave it out")
    assert "nothing new" in draft.text
