"""How much of the bot a run has reached."""

from collections import Counter

from simcord.interactions import command_leaves

from bot.engine.games import GAMES

# Whether a stored hand used each table option, given its setup and the kinds of its events.
OPTIONS = {
    "hands with wild cards": lambda setup, kinds: bool(setup["rules"].get("wild")),
    "bomb pots": lambda setup, kinds: bool(setup.get("bomb")),
    "hands straddled": lambda setup, kinds: "straddle" in kinds,
    "hands with a muck": lambda setup, kinds: "muck" in kinds,
    "hands run twice": lambda setup, kinds: "run_twice" in kinds,
}


def commands_of(bot):
    """Each command's definition as Discord gets it, by its full name."""
    roots = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}


def routes_of(bot):
    """The handlers that are marked `@pressed`, by route."""
    methods = [method for cog in bot.cogs.values() for kind in type(cog).__mro__ for method in vars(kind).values()]
    return {method.route: method for method in methods if hasattr(method, "route")}


class Coverage:
    """Commands are named `/poker open`, and routes `join`."""

    def __init__(self, bot):
        self.everything = [*(f"/{name}" for name in commands_of(bot)), *routes_of(bot)]
        self.tried = Counter()
        self.accepted = Counter()  # Without a refusal.
        self.events = Counter()
        self.games = Counter()

    @property
    def never_tried(self):
        return [name for name in self.everything if not self.tried[name]]

    @property
    def never_accepted(self):
        return [name for name in self.everything if not self.accepted[name]]

    @property
    def never_dealt(self):
        return [game for game in GAMES if not self.games[game]]

    def add(self, other):
        for name in ("tried", "accepted", "events", "games"):
            getattr(self, name).update(getattr(other, name))

    def __str__(self):
        lines = [f"{name:22}{self.accepted[name]:6} accepted of {self.tried[name]}" for name in self.everything]
        for counts in (self.events, self.games):
            lines.append(", ".join(f"{name} {count}" for name, count in sorted(counts.items())))
        return "\n".join([*lines, f"Never tried: {self.never_tried}", f"Never accepted: {self.never_accepted}"])


def count_results(monkey):
    truth, coverage = monkey.server.truth, monkey.coverage
    for record in truth.finished_records(skip=coverage.events["hands"]):
        coverage.games[record["setup"]["rules"]["variant"][0]] += 1
        coverage.events["hands"] += 1
        for name, was_used in OPTIONS.items():
            coverage.events[name] += was_used(record["setup"], {kind for kind, *_ in record["events"]})
        coverage.events["showdowns"] += sum(not holding["folded"] for holding in record["holdings"]) > 1
    coverage.events["actions"] = len(monkey.diary)
    coverage.events["tournaments won"] = len(truth.rows("SELECT DISTINCT tournament FROM finishes"))
