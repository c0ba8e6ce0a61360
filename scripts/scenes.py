"""Every kind of table, arranged on simcord. A scene may return the member who is to see it."""

from datetime import datetime

from bot.game.durations import MINUTE
from tests.engine.felt import stacked
from tests.flows.crowded import crowded_hand
from tests.flows.test_deals import with_one_out
from tests.flows.test_host_powers import confirms, dealt
from tests.flows.test_tournaments import shove
from tests.sheets.samples import LEDGER

NAMES = [
    "Ann",
    "Bartholomew the Magnificent III",
    "田中さん",
    "🎉🎉",
    "Zoë",
    "Дмитрий",
    "**x**",
    "محمد",
    "Ivy",
    "Jo",
]
REGULARS = ["Nora", "Ben", "Priya", "Oskar", "Zoë", "Mateo", "Ivy", "Kit"]


async def waiting(server):
    await server.seats("Ann", "Bob", "Cy", deal=False)


async def all_in_ten_handed(server, game="holdem", betting="no-limit", steps=1):
    players = await server.seats(*NAMES, game=game, betting=betting, buyin="100", deal=False)
    for number, player in enumerate(players[1:4], start=1):
        await player.types("poker addchips", amount=str(60 * number))
    await players[0].clicks(server.table(), "Deal")
    await server.plays("Fold", "Fold")
    while player := server.on_turn():
        answer = await player.types("raise", to="max")
        if "make it" not in answer.text and "Confirm" not in answer.labels:
            answer = await player.types("call")
        if "Confirm" in answer.labels:
            await player.clicks(answer, "Confirm")
    for _ in range(steps):
        await server.wait(1)


async def omaha_side_pots(server):
    await all_in_ten_handed(server, "omaha8", "pot-limit", steps=3)


async def two_no_limit(server):
    ann, _ = await server.seats("Ann", "Bob", betting="no-limit")
    await server.plays("Call", "Check", "Bet")
    await ann.clicks(server.table(), "My cards")
    return ann


async def stud(server):
    players = await server.seats(*NAMES[:8], game="stud")
    await server.plays("Bring in", *["Call"] * 7, *["Check"] * 16, "Bet", "Raise", "Fold")
    return players[0]


async def stud_showdown(server):
    await server.seats(*NAMES[:7], game="stud8")
    await server.check_down()


async def draw(server):
    players = await server.seats(*NAMES[:6], game="draw")
    await server.plays(*["Call"] * 5, "Check", "Stand pat")
    menu = await players[2].clicks(server.table(), "Draw")
    await players[2].picks(menu, "2", "3", "4")
    await players[2].clicks(menu, "Throw")
    await players[3].picks(await players[3].clicks(server.table(), "Draw"), "3", "4")
    return players[3]


async def follow_the_queen(server):
    hands = ["Kc Kd 8h", "5c Ad Qh", "2c Qs 5h", "3c 3d Th", "4c 4d 9h", "6c 6d Jh", "7c 7d 2h"]
    server.dice.decks.append(stacked(hands))
    players = await server.seats(*NAMES[:7], game="follow-the-queen")
    await server.plays("Bring in", *["Call"] * 6, *["Check"] * 7, "Bet")
    await players[2].clicks(server.table(), "My cards")
    return players[2]


async def baseball_with_every_four(server):
    hands = ["Kc Tc 4h", "5c Ad Qh", "2c Qs 5h", "3c 3d Th", "8c 8d 9h", "6c 6d Jh"]
    server.dice.decks.append(stacked(hands, "Td x 4c x x x x x 9s x 4d x x x x x Ts x 4s"))
    await server.seats(*NAMES[:6], game="baseball")
    await server.check_down()


async def badugi(server):
    await server.seats(*NAMES[:4], game="badugi")
    await server.check_down()


async def pineapple_bomb_pot(server):
    await server.seats(*NAMES[:5], game="crazy-pineapple", bomb_every=1)
    await server.plays(*["Check"] * 5)
    await server.throws()
    await server.throws()


async def run_twice(server):
    async for table in crowded_hand(server, "holdem", wild="2", run_twice=True):
        if "🏆" in table.text:
            return


async def records(server):
    players = await server.seats(*NAMES[:4])
    for _ in range(9):
        await server.check_down()
        await server.next_hand()
    await players[0].types("standings")
    await players[0].types("stats")


async def tournament(server):
    players = server.members(*NAMES[:5])
    lobby = await players[0].types("tournament create", late=2, rebuys=3)
    for player in players:
        await player.clicks(lobby, "Register")
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    await players[0].types("tournament status")


async def cash_night(server):
    players = await server.seats(*REGULARS[:6])
    for _ in range(6):
        await server.check_down()
        await server.next_hand()
    await players[0].types("poker close")
    await server.check_down()
    await server.next_hand()


async def league_night(server):
    """The second of a weekly league."""
    admin, players = server.admin(), server.members(*REGULARS)
    await admin.types("settings set", timezone="Europe/Berlin")
    await admin.types("season start", name="Winter season")
    terms = {"betting": "no-limit", "stack": "1500", "levels": "150/300", "bounty": "100", "seats": 8}
    await admin.types("tournament create", name="Friday League", start="fri 8pm", repeat="weekly", **terms)
    for _ in range(2):
        director, lobby = server.directory.tournaments[server.channel.id], server.messages()[-1]
        for player in players:
            await player.clicks(lobby, "Register")
        await server.wait(director.view.terms.starts_at - datetime.fromisoformat(server.backend.now_iso()).timestamp())
        for player in players:
            await player.types("chips balance")
        while not director.view.over:
            if not server.on_turn():
                await server.wait(4)
            elif "Fold" in server.table().labels and server.dice.random() < 0.65:
                await server.plays("Fold")
            else:
                await shove(server)
    return admin


async def season_end(server):
    admin = await league_night(server)
    await admin.clicks(await admin.types("season end"), "Confirm")


async def side_game(server):
    _, out, notice = await with_one_out(server, 3)
    await out.clicks(notice, "Side game")
    return out


async def vote_on_a_deal(server):
    (ann, _), _, _ = await with_one_out(server, 3)
    await ann.types("tournament deal")
    return ann


async def vote_on_cancelling(server):
    _, (ann, bob, _) = await dealt(server, 3)
    await confirms(ann, "tournament cancel")
    return bob


async def clock_to_call(server):
    _, bob = await server.seats("Ann", "Bob", clock="off")
    await server.wait(5 * MINUTE)
    return bob


async def importing(server):
    admin = server.admin()
    await admin.types("results import", file=("ledger.csv", LEDGER.encode()), cents=True)
    return admin


async def self_check(server):
    """Some steps fail, because simcord ignores nonces and reopens no thread."""
    admin = server.admin()
    shown = await admin.types("selfcheck")
    await admin.clicks(shown, "Begin")
    await admin.picks(shown, "change")
    shown = await admin.clicks(shown, "It blinked")
    await admin.clicks(shown, "Open the box")
    await admin.fills_in("hello")
    await server.wait(4)
    return admin


SCENES = (
    waiting,
    two_no_limit,
    all_in_ten_handed,
    omaha_side_pots,
    stud,
    stud_showdown,
    draw,
    follow_the_queen,
    baseball_with_every_four,
    badugi,
    pineapple_bomb_pot,
    run_twice,
    records,
    tournament,
    cash_night,
    league_night,
    season_end,
    side_game,
    vote_on_a_deal,
    vote_on_cancelling,
    clock_to_call,
    importing,
    self_check,
)
