"""A slash command as typed in the page, checked and packed as Discord would."""

from typing import Any

from simcord.backend.errors import OptionError
from simcord.backend.models import Channel
from simcord.enums import OptionType
from simcord.interactions import command_leaves, nest_options, validate_option_value

from bot.demo.community import Community, Person
from bot.demo.picks import Picks
from bot.demo.view import Json
from bot.engine.refusal import Refusal

LONGEST_OPTION = 6_000
_TRUTHS = {"true": True, "false": False}


class TypedCommand:
    def __init__(self, community: Community, person: Person, channel: Channel, name: str) -> None:
        self._backend, self._channel, self._picks = community.backend, channel, Picks(community, person)
        for command in self._backend.visible_commands(user_id=person.id, channel_id=channel.id):
            for path, leaf in command_leaves(command):
                if path == name.removeprefix("/").split():
                    self._command, self._path = command, path
                    self._options = {option["name"]: option for option in leaf.get("options") or []}
                    return
        raise Refusal(f"{person.name} has no command /{name.removeprefix('/')} here.")

    def has_suggestions(self, option: str | None) -> bool:
        return bool(self._options.get(option, {}).get("autocomplete"))

    def data(self, typed: Json, focused: str | None = None) -> Json:
        """`focused` is the option that wants suggestions, while the rest may be unfinished."""
        typed = {name: value for name, value in typed.items() if value not in ("", None)}
        for name in typed:
            if name not in self._options:
                raise Refusal(f"/{' '.join(self._path)} has no option {name}.")
        given = []
        for name, option in self._options.items():
            entry = {"name": name, "type": option["type"]}
            if name == focused:
                given.append(entry | {"value": str(typed.get(name, "")), "focused": True})
                continue
            try:
                if name in typed:
                    given.append(entry | {"value": self._value(option, typed[name])})
                elif option.get("required"):
                    raise Refusal(f"The option {name} is needed.")
            except Refusal:
                if not focused:
                    raise
        command, resolved = self._command, self._picks.resolved
        options = nest_options(command, self._path[1:], given)
        return {"id": command["id"], "name": command["name"], "type": 1, "options": options, "resolved": resolved}

    def _value(self, option: Json, typed: Any) -> Any:
        kind, name, text = option["type"], option["name"], str(typed).strip()
        if kind == OptionType.ATTACHMENT:
            return self._picks.upload(self._channel.id, typed)
        if kind in (OptionType.USER, OptionType.ROLE, OptionType.CHANNEL, OptionType.MENTIONABLE):
            if not self._picks.add(kind, text):
                raise Refusal(f"Pick {name} from the list.")
            return text
        try:
            return validate_option_value(" ".join(self._path), {"max_length": LONGEST_OPTION} | option, _as(kind, text))
        except OptionError as error:
            raise Refusal(f"{error}.") from None
        except (KeyError, ValueError):
            wanted = {OptionType.BOOLEAN: "True or False", OptionType.INTEGER: "a whole number"}.get(kind, "a number")
            raise Refusal(f"The option {name} must be {wanted}.") from None


def _as(kind: int, text: str) -> object:
    match kind:
        case OptionType.BOOLEAN:
            return _TRUTHS[text.lower()]
        case OptionType.INTEGER:
            return int(text)
        case OptionType.NUMBER:
            return float(text)
    return text
