"""Set-ups for what chance would seldom reach. Each is tried until the routes or options that it names have been."""

from bot.engine.games import GAMES
from bot.ui.render.set_up.menus import OTHER
from tests.flows.monkey.coverage import OPTIONS, count_results
from tests.flows.monkey.guild import Control, controls_on
from tests.flows.monkey.steps import MINUTE, finish_hand, step, wait
from tests.flows.monkey.tables import on_turn
from tests.flows.sim import HAND_PAUSE

ARRANGEMENTS = {}  # With their routes.


def reaches(*routes):
    def add(function):
        ARRANGEMENTS[function] = routes
        return function

    return add


@step(3)
async def arrange_what_is_rare(monkey):
    admin = monkey.guild.admins[0]
    for arrange, routes in ARRANGEMENTS.items():
        if not all(monkey.coverage.tried[route] or monkey.coverage.events[route] for route in routes):
            await arrange(monkey, admin)
            await wait(monkey, 30)  # Or the admin would be turned away as too fast.
    if not monkey.coverage.accepted["/chips topup"]:
        await monkey.types(admin, monkey.server.channel, "settings set", topup_below="20k", topup_to="20k")


@step(6)
async def deal_a_game_not_yet_played(monkey):
    """With any of the options that suit it, to its end."""
    if not (unplayed := monkey.coverage.never_dealt):
        return
    game, admin, channel = GAMES[monkey.rng.choice(unplayed)], monkey.guild.admins[0], new_channel(monkey)
    suiting = {"muck": True}
    if game.takes_wild:
        suiting["wild"] = monkey.rng.choice(["2", "threes and nines"])
    if game.board_size:
        suiting |= {"run_twice": True, "bomb_every": 2}
    options = {name: value for name, value in suiting.items() if monkey.chance(0.5)}
    table = await opened(monkey, admin, channel, game=game.key, **options)
    await press(monkey, table, (monkey.rng.choice(monkey.guild.members), "join"), (admin, "deal"))
    await _finish_hand_in(monkey, channel)
    await monkey.types(admin, channel, "poker close")


async def arrange_everything(monkey):
    """On a fresh server, before random settings and spent bankrolls can get in the way."""
    await arrange_what_is_rare(monkey)
    for _ in GAMES:
        count_results(monkey)
        await deal_a_game_not_yet_played(monkey)


async def _finish_hand_in(monkey, channel):
    for number in [table.hand for table in monkey.tables if table.channel == channel.id and table.hand]:
        await finish_hand(monkey, number)


def new_channel(monkey):
    return monkey.server.guild.create_text_channel("aside")


async def opened(monkey, member, channel, **options):
    """The table itself, since the command's last answer is a private welcome."""
    await monkey.types(member, channel, "poker open", **options)
    return monkey.server.table(channel)


async def press(monkey, shown, *presses):
    """Each is a member and a route, pressed if the message has it. Returns the last answer."""
    answer = None
    for member, route in presses:
        controls = controls_on(shown.message) if shown else []
        for control in [each for each in controls if each.route == route][:1]:
            answer = await monkey.presses(member, control)
    return answer


async def press_anywhere(monkey, channel, *presses):
    for shown in monkey.server.messages(channel):
        await press(monkey, shown, *presses)


async def pick(monkey, shown, member, route, value):
    """From the first menu with that route which offers it."""
    for menu in [each for each in controls_on(shown.message) if each.route == route] if shown else ():
        if chosen := [option for option in menu.fields["options"] if option["value"] == value]:
            return await monkey.presses(member, Control(menu.message, menu.fields | {"options": chosen}))
    return None


@reaches("set-up", "set-up-page", "set-up-option", "set-up-pick", "set-up-typed", "set-up-set", "set-up-open")
async def a_table_from_a_card(monkey, admin):
    channel = new_channel(monkey)
    card = await monkey.presses(admin, controls_on((await monkey.types(admin, channel, "help")).message)[0])
    await press(monkey, card, (admin, "set-up-page"))
    await pick(monkey, card, admin, "set-up-option", "seats")
    await pick(monkey, card, admin, "set-up-pick", "4")
    await press(monkey, card, (admin, "set-up-set"), (admin, "set-up-page"))
    await pick(monkey, card, admin, "set-up-pick", OTHER)
    if admin.result.modal:
        await monkey.fills_in(*monkey.open_boxes[-1])
    await press(monkey, card, (admin, "set-up-open"))
    await monkey.types(admin, channel, "poker close")


@reaches("server", "server-game", "server-zone", "server-city", "rules")
async def a_first_look(monkey, admin):
    channel = monkey.server.channel
    await press(monkey, await monkey.types(admin, channel, "rules"), (admin, "rules"))
    card = await press(monkey, await monkey.types(admin, channel, "help"), (admin, "server"))
    await pick(monkey, card, admin, "server-game", "holdem")
    await pick(monkey, card, admin, "server-zone", OTHER)
    if admin.result.modal:
        await monkey.fills_in(*monkey.open_boxes[-1])


@reaches("history")
async def a_long_chip_history(monkey, admin):
    for _ in range(11):
        await monkey.types(admin, monkey.server.channel, "chips grant", player=admin.actor, amount="100")
    await monkey.types(admin, monkey.server.channel, "chips history")


@reaches("standings")
async def long_standings(monkey, admin):
    for member in monkey.guild.members:
        await monkey.types(admin, monkey.server.channel, "chips grant", player=member.actor, amount="1")
    await monkey.types(admin, monkey.server.channel, "standings", board="bankrolls")


@reaches("tournament-page")
async def a_crowded_lobby(monkey, admin):
    """With a crowd that does nothing else. Escaping doubles the length of these names."""
    lobby = await monkey.types(admin, new_channel(monkey), "tournament create", buyin="0")
    for member in monkey.server.members(*(f"{number:_<32}" for number in range(22))):
        await press(monkey, lobby, (member, "register"), (member, "tournament-page"))


@reaches("stop-repeating", "edit", "schedule")
async def a_weekly_tournament(monkey, admin):
    """It is edited and moved, goes unplayed, and comes round again."""
    channel = new_channel(monkey)
    league = {"start": "fri 8pm Europe/Berlin", "repeat": "weekly", "notify": monkey.guild.roles[0]}
    await press(monkey, await monkey.types(admin, channel, "tournament create", **league), (admin, "schedule"))
    await press(monkey, await monkey.types(admin, channel, "tournament edit", buyin="20"), (admin, "edit"))
    await monkey.types(admin, channel, "tournament reschedule", start="in 5s")
    await wait(monkey, 6)
    for lobby in monkey.server.messages(channel):
        for control in [each for each in controls_on(lobby.message) if each.route == "stop-repeating"]:
            await press(monkey, await monkey.presses(admin, control), (admin, "stop-repeating"))


@reaches("unregister", "remove")
async def a_lobby_that_two_leave(monkey, admin):
    channel, (ann, bob) = new_channel(monkey), monkey.guild.members[1:3]
    lobby = await monkey.types(admin, channel, "tournament create", buyin="0")
    await press(monkey, lobby, (ann, "register"), (bob, "register"), (ann, "unregister"))
    await press(monkey, await monkey.types(admin, channel, "tournament remove", player=bob.actor), (admin, "remove"))
    await press(monkey, await monkey.types(admin, channel, "tournament cancel"), (admin, "cancel"))


@reaches("back")
async def a_player_who_sits_out(monkey, admin):
    channel = new_channel(monkey)
    table = await opened(monkey, admin, channel)
    await monkey.types(admin, channel, "poker sitout")
    await press(monkey, table, (admin, "back"))
    await monkey.types(admin, channel, "poker close")


@reaches("rescore", "end-season")
async def a_season_that_is_scored_again_and_ends(monkey, admin):
    channel, finishers = monkey.server.channel, monkey.guild.members[:4]
    await monkey.types(admin, channel, "season start")
    for member in finishers:
        await monkey.types(member, channel, "preferences", ping="never")
    sheet = "\n".join(["name,place", *(f"{each.name},{place}" for place, each in enumerate(finishers, start=1))])
    draft = await monkey.types(admin, channel, "results import", file=("places.csv", sheet.encode()))
    await press(monkey, draft, (admin, "import"))
    points = f"{monkey.rng.randint(4, 99)} 3 2 1"
    await press(monkey, await monkey.types(admin, channel, "settings set", points=points), (admin, "rescore"))
    await press(monkey, await monkey.types(admin, channel, "season end"), (admin, "end-season"))


@reaches("import-pick", "import-skip", "import-skip-rest", "import-change", "import", "remove-result")
async def an_import_and_its_removal(monkey, admin):
    channel, amount = new_channel(monkey), monkey.rng.randrange(1, 10**6)
    sheet = f"name,net\nw,{amount}\nx,-1\ny,-2\nz,-3\n".encode()
    draft = await monkey.types(admin, channel, "results import", file=("night.csv", sheet))
    routes = ["import-pick", "import-skip", "import-skip-rest", "import-change", "import-pick", "import"]
    await press(monkey, draft, *((admin, route) for route in routes))
    for number in (1, monkey.rng.randint(2, 6)):
        await press(
            monkey, await monkey.types(admin, channel, "results remove", number=number), (admin, "remove-result")
        )


@reaches("import-edit", "import-back", "import-set", "import-columns")
async def an_import_that_needs_help(monkey, admin):
    for sheet, routes in (
        (b"name,stars\nw,1", ["import-edit", "import-back", "import-columns"]),
        (b"date,name,net\n3/4/2025,w,1", ["import-set"]),
    ):
        draft = await monkey.types(admin, new_channel(monkey), "results import", file=("odd.csv", sheet))
        await press(monkey, draft, *((admin, route) for route in routes))


@reaches("import-answer", "import-answer-rest", "remove-file")
async def a_sheet_that_changes(monkey, admin):
    channel = new_channel(monkey)
    for answer in ("import-answer-rest", "import-answer-rest", "import-answer"):
        first, second = monkey.rng.sample(range(2, 10**6), 2)
        sheet = f"name,week 1,week 2\nsteady,{first},{second}".encode()
        draft = await monkey.types(admin, channel, "results import", file=("weeks.csv", sheet))
        await press(monkey, draft, *((admin, route) for route in ("import-pick", answer, answer, "import")))
    ((number,),) = monkey.server.truth.rows("SELECT ifnull(max(number), 1) FROM league_results")
    await press(monkey, await monkey.types(admin, channel, "results remove", number=number), (admin, "remove-file"))


@reaches("results", "result")
async def many_results_and_a_long_one(monkey, admin):
    channel = new_channel(monkey)
    crowd = monkey.server.members(*(f"Guest {monkey.rng.randrange(10**9)}" for _ in range(16)))
    for member in crowd:
        await monkey.types(member, channel, "preferences", dms=True)
    sheet = "\n".join(["name,points", *(f"{member.name},10" for member in crowd)]).encode()
    await press(
        monkey, await monkey.types(admin, channel, "results import", file=("old.csv", sheet)), (admin, "import")
    )
    ((number,),) = monkey.server.truth.rows("SELECT ifnull(max(number), 1) FROM league_results")
    await press(monkey, await monkey.types(admin, channel, "results list", number=number), (admin, "result"))
    for member in crowd[:5]:
        await monkey.types(admin, channel, "results add", player=member.actor, net="-5")
    await press(monkey, await monkey.types(admin, channel, "results list"), (admin, "results"))


@reaches("clock", "ready", "vote")
async def a_slow_turn_a_pause_and_a_vote(monkey, _):
    host, guest, channel = monkey.guild.hosts[0], monkey.guild.members[1], new_channel(monkey)
    lobby = await monkey.types(host, channel, "tournament create", clock="off", buyin="0")
    await press(monkey, lobby, (host, "register"), (guest, "register"), (host, "start"))
    await wait(monkey, 6 * MINUTE)
    await press(monkey, monkey.server.table(channel), (host, "clock"), (guest, "clock"))
    for command in ("tournament pause", "tournament resume"):
        await monkey.types(host, channel, command)
    await press_anywhere(monkey, channel, (guest, "ready"))
    await press(monkey, await monkey.types(host, channel, "tournament cancel"), (host, "cancel"))
    await _finish_hand_in(monkey, channel)
    await press_anywhere(monkey, channel, (host, "vote"), (guest, "vote"))


@reaches("quit", "add-on", "stop-now")
async def a_leaver_an_add_on_and_a_stop(monkey, admin):
    channel, players = new_channel(monkey), monkey.guild.members[1:4]
    options = {"buyin": "10", "addon": "100", "levels": "10/20, break, 20/40", "level_length": "1 hand"}
    lobby = await monkey.types(admin, channel, "tournament create", **options)
    await press(monkey, lobby, *((each, "register") for each in players), (admin, "start"))
    await wait(monkey, HAND_PAUSE)
    await press(monkey, await monkey.types(players[0], channel, "tournament leave"), (players[0], "quit"))
    await _finish_hand_in(monkey, channel)
    await press_anywhere(monkey, channel, *((each, route) for route in ("add-on", "ready") for each in players[1:]))
    await wait(monkey, HAND_PAUSE)
    await press(monkey, await monkey.types(admin, channel, "tournament cancel"), (admin, "cancel"), (admin, "stop-now"))


@reaches("wait", "accept-terms", "let-back", "close-now", "open", "play-again", "resume")
async def a_full_table_that_changes(monkey, admin):
    channel, (ann, bob) = new_channel(monkey), monkey.guild.members[1:3]
    table = await opened(monkey, admin, channel, seats=2, buyin="200")
    await press(monkey, table, (ann, "join"), (bob, "wait"))
    await press(monkey, await monkey.types(admin, channel, "poker edit", stakes="20/40"), (ann, "accept-terms"))
    await press(monkey, table, (admin, "deal"))
    await monkey.types(admin, channel, "poker pause")
    await press(monkey, table, (ann, "resume"))
    await press(monkey, await monkey.types(admin, channel, "poker kick", player=ann.actor), (admin, "let-back"))
    await press(monkey, await monkey.types(admin, channel, "poker close"), (admin, "close-now"))
    await press_anywhere(monkey, channel, (admin, "play-again"))
    await press(monkey, await monkey.types(admin, channel, "poker open", buyin="20"), (admin, "open"))
    await monkey.types(admin, channel, "poker close")


@reaches("/tournament deal", "side-game", "side-seat")
async def a_side_game_and_a_deal(monkey, admin):
    """Two of three go all in until one is out, and those who are left agree to a deal."""
    channel, players = new_channel(monkey), monkey.guild.members[1:4]
    options = {"betting": "no-limit", "stack": "100", "levels": "10/20", "buyin": "10", "clock": "off"}
    lobby = await monkey.types(admin, channel, "tournament create", **options)
    await press(monkey, lobby, *((each, "register") for each in players), (admin, "start"))
    for _ in range(20):
        director = monkey.server.directory.tournaments.get(channel.id)
        if not director or director.view.status != "running" or director.view.placed:
            break
        await wait(monkey, HAND_PAUSE)
        for command, typed in (("raise", {"to": "all in"}), ("call", {}), ("fold", {})):
            if player := on_turn(monkey, channel):
                await monkey.types(player, channel, command, **typed)
    for player in players:
        await monkey.types(player, channel, "tournament deal")
    for player in players:
        await monkey.types(player, channel, "fold")
    for notice in monkey.server.messages(channel):
        for player in players:
            await press(monkey, await press(monkey, notice, (player, "side-game")), (player, "side-seat"))
    await press_anywhere(monkey, channel, *((each, "vote") for each in players))


@reaches("pick-game", "wild", "other-game", "deal-game", "same-game")
async def dealers_choice(monkey, admin):
    channel, guest = new_channel(monkey), monkey.guild.members[1]
    table = await opened(monkey, admin, channel, game="dealers-choice")
    await press(monkey, table, (admin, "join"), (guest, "join"), (admin, "deal"))
    for menu in [each for each in controls_on(table.message) if each.route == "pick-game"] if table else ():
        only_draw = menu.fields | {"options": [{"value": "draw"}]}
        for then in ("other-game", "deal-game"):
            await monkey.presses(admin, Control(menu.message, only_draw))
            await press(monkey, table, (admin, "wild"), (admin, then))
        await monkey.types(admin, channel, "fold")
        await wait(monkey, HAND_PAUSE)
        await press(monkey, monkey.server.table(channel), (guest, "same-game"))


@reaches("throw-ahead")
async def a_throw_chosen_ahead(monkey, admin):
    channel, guest = new_channel(monkey), monkey.guild.members[1]
    table = await opened(monkey, admin, channel, game="pineapple")
    await press(monkey, table, (guest, "join"), (admin, "deal"))
    await press(monkey, await monkey.types(guest, channel, "cards"), (guest, "throw-ahead"))


@reaches("review", "replay", "share", "share-with")
async def a_hand_replayed_and_shared(monkey, admin):
    channel, guest = new_channel(monkey), monkey.guild.members[1]
    table = await opened(monkey, admin, channel)
    await press(monkey, table, (guest, "join"), (admin, "deal"))
    await monkey.types(admin, channel, "fold")
    await monkey.types(admin, channel, "poker close")
    told = await monkey.types(admin, channel, "hand")
    await press(monkey, told, (admin, "review"))
    await press(monkey, told, (admin, "replay"))
    for control in [each for each in controls_on(told.message) if each.route == "share"] if told else ():
        await press(monkey, await monkey.presses(admin, control), (admin, "share-with"))


@reaches("forget")
async def a_guest_who_is_forgotten(monkey, _):
    (guest,), channel = monkey.server.members("Passer-by"), monkey.server.channel
    await monkey.types(guest, channel, "preferences", dms=False)
    await press(monkey, await monkey.types(guest, channel, "privacy forget"), (guest, "forget"))


@reaches("hint")
async def a_hint_in_a_practice_tournament(monkey, admin):
    channel = new_channel(monkey)
    await monkey.types(admin, channel, "tournament create", computers=3, seats=2)
    await press_anywhere(monkey, channel, (admin, "start"))  # The command's last answer is a private welcome.
    await wait(monkey, 12)
    await press(monkey, await monkey.types(admin, channel, "cards"), (admin, "hint"))


@reaches("straddle", "twice", *OPTIONS)
async def every_table_option(monkey, admin):
    """A straddled hand to its showdown, and then a bomb pot in which everybody is all in."""
    channel, players = new_channel(monkey), [admin, *monkey.rng.sample(monkey.guild.members, 2)]
    options = {"wild": "deuces", "muck": True, "straddle": True, "run_twice": True, "bomb_every": 2}
    terms = {"game": "holdem", "betting": "no-limit", "stakes": "1/2", "buyin": "30", "clock": "60"}
    table = await opened(monkey, admin, channel, **terms, **options)
    await press(monkey, table, *((each, route) for route in ("join", "straddle") for each in players), (admin, "deal"))
    await _finish_hand_in(monkey, channel)
    await wait(monkey, HAND_PAUSE)
    for _ in players:
        if member := on_turn(monkey, channel):
            await monkey.types(member, channel, "bet", amount="all in")
            if on_turn(monkey, channel) is member:  # Nobody could have answered a raise.
                await monkey.types(member, channel, "call")
    await press(monkey, monkey.server.table(channel), *((each, "twice") for each in players))
    await _finish_hand_in(monkey, channel)
    await press(monkey, monkey.server.table(channel), *((each, "rebuy") for each in players))
    await monkey.types(admin, channel, "poker close")


@reaches("selfcheck")
async def a_self_check(monkey, admin):
    await press(monkey, await monkey.types(admin, new_channel(monkey), "selfcheck"), (admin, "selfcheck"))
