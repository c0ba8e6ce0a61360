"""What the monkey types into an option or a box."""

import re

from discord import AppCommandOptionType as Type

AMOUNTS = ["20", "50", "200", "1k", "1.5k", "9,000"]

# By the option's name. Any other option gets the examples in its description, so most new ones need no line here.
GOOD = {
    "amount": [*AMOUNTS, "pot", "all in", "min"],
    "to": [*AMOUNTS, "pot", "all in", "min"],
    "buyin": ["40", "100", "500", "2k"],
    "stakes": ["1/2", "10/20", "25/50", "0.25/0.50"],
    "ante": ["0", "1", "5"],
    "clock": ["30", "90", "2m", "12h", "off"],
    "stack": ["100", "300", "5k"],
    "start": ["in 2m", "in 10m", "in 2h", "fri 8pm", "tomorrow 20:00 Europe/Berlin"],
    "timezone": ["Europe/Berlin", "new york", "UTC"],
    "levels": ["10/20, 20/40, 50/100/10", "50/100, 200/400"],
    "level_length": ["2m", "15m", "2 hands"],
    "payouts": ["100", "70/30", "50/30/20"],
    "cards": ["none", "as", "qh 10d"],
    "bankroll": ["1k", "10k", "50k"],
    "topup_below": ["off", "500", "20k"],
    "topup_to": ["2k", "20k"],
    "channels": ["all"],
    "name": ["Winter", "Friday night"],
}
IN_A_BOX = {"server-city": GOOD["timezone"], "set-up-typed": ["2", "500", "5/10", "2m", "in 2h"]}  # By its route.
IN_ANY_OTHER_BOX = ["min", "pot", "all in", "50", "200"]
BAD = [
    *["0", "-5", "0.001", "1e9", "nan", "9" * 30, "1/0", "20/10", "1,5", "٣", "½", "in -1h", "<t:1>", "<#1>", " "],
    *["1/2", "next fri", "8pm EST", "2027-03-28 02:30 Berlin", "../../UTC"],
    *["@everyone", "**x", "`", "'; DROP TABLE hands; --", "=1+1", "{0}%s", "\u202eabc", "🂡" * 50, "x" * 6_000],
]
GOOD_FILES = [("night.csv", b"name,net\nAnn,50\nBob,-50\n"), ("night.csv", b"\xef\xbb\xbfName;Net\r\nCy;1,5\r\n")]
BAD_FILES = [("empty.csv", b""), ("photo.csv", b"\x89PNG\r\n\x1a\n\x00"), ("notes.csv", b'"never closed\n' * 6_000)]


def value_for(option, rng, guild, careless):
    """Something that Discord would let through. A `careless` member may well type nonsense."""
    if choices := option.get("choices"):
        return rng.choice(choices)["value"]
    match Type(option["type"]):
        case Type.string:
            good = GOOD.get(option["name"]) or _examples(option["description"])
            return text(option, rng.choice(BAD if careless or not good else good))
        case Type.integer | Type.number:
            least, most = option.get("min_value", -(2**53) + 1), option.get("max_value", 2**53 - 1)
            small = max(least, 0) + rng.choice([0, 0, 1, 1, 2, 3, 7])
            return rng.choice([least, most]) if careless else min(small, most)
        case Type.boolean:
            return rng.random() < 0.5
        case Type.user | Type.mentionable:
            return rng.choice(guild.members).actor
        case Type.role:
            return rng.choice(guild.roles)
        case Type.channel:
            return rng.choice(guild.text_channels)
        case Type.attachment:
            return rng.choice(BAD_FILES if careless else GOOD_FILES)
    raise NotImplementedError(f"Teach the monkey to fill in {option}")


def text(field, typed):
    """Within the field's lengths."""
    return typed[: field.get("max_length") or 6_000].ljust(field.get("min_length") or 0, "x")


def _examples(description):
    found = re.search(r"(?:[Ss]uch as|:) ([^(]+)", description)
    return [example.strip() for example in re.split(", or |, | or ", found[1])] if found else []
