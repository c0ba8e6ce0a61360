"""One person's hands: turns a request into an interaction, and waits for the bot's first answer."""

from simcord.backend.models import Interaction, Message
from simcord.enums import ComponentType, InteractionType

from bot.demo.commands import TypedCommand
from bot.demo.community import Community, Person
from bot.demo.forms import FilledForm
from bot.demo.loopback.server import DEADLINE
from bot.demo.picks import Picks
from bot.demo.requests import Command, Dismiss, Press, Request, Say, Submit
from bot.demo.view import Json, with_exact_ids
from bot.engine.refusal import Refusal

MESSAGE_LENGTH = 2_000


class Actor:
    def __init__(self, community: Community, person: Person) -> None:
        self._community, self._me = community, person
        self._form: tuple[object, Interaction] | None = None  # The open modal, with the ref that brought it.

    async def do(self, request: Request, ref: object = None) -> Json:
        asked = self._send(request)
        if asked is None:
            return {"type": "answered"}
        try:
            await self._community.discord.until(lambda: asked.responded, DEADLINE)
        except TimeoutError:
            raise Refusal("The bot did not answer in time.") from None
        if asked.modal:
            self._form = ref, asked
            return {"type": "modal", "modal": with_exact_ids(asked.modal)}
        if asked.autocomplete_choices is not None:
            return {"type": "choices", "choices": asked.autocomplete_choices}
        return {"type": "answered"}

    def _send(self, request: Request) -> Interaction | None:
        match request:
            case Command():
                return self._type(request)
            case Press():
                return self._press(request)
            case Submit():
                return self._submit(request)
            case Say():
                self._say(request)
            case Dismiss():
                self._community.dismiss(self._community.message(self._me, request.message))
        return None

    def _say(self, request: Say) -> None:
        if not 0 < len(text := request.text.strip()) <= MESSAGE_LENGTH:
            raise Refusal(f"A message has from 1 to {MESSAGE_LENGTH:,} characters.")
        self._community.say(self._me, self._community.channel(self._me, request.channel), text)

    def _type(self, request: Command) -> Interaction:
        channel = self._community.channel(self._me, request.channel)
        command = TypedCommand(self._community, self._me, channel, request.name)
        if request.type == "suggest":
            if not command.has_suggestions(request.focused):
                raise Refusal("That option has no suggestions.")
            data = command.data(request.options, request.focused)
            return self._interact(InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, data, channel.id)
        return self._interact(InteractionType.APPLICATION_COMMAND, command.data(request.options), channel.id)

    def _press(self, request: Press) -> Interaction:
        """The control may have left the message a moment ago. As in Discord, it is the bot that refuses it."""
        message = self._community.message(self._me, request.message)
        data: Json = {"custom_id": request.custom_id, "component_type": ComponentType.BUTTON}
        if request.values is not None:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": request.values}
            if menu := _menu(message, request.custom_id):
                picks = Picks(self._community, self._me)
                picks.choose(menu, request.values)
                if menu["type"] != ComponentType.STRING_SELECT:
                    data |= {"component_type": menu["type"], "resolved": picks.resolved}
        return self._interact(InteractionType.MESSAGE_COMPONENT, data, message.channel_id, message)

    def _submit(self, request: Submit) -> Interaction:
        if not self._form or self._form[0] != request.modal_ref:
            raise Refusal("That form has closed. Open it again.")
        opened = self._form[1]
        assert opened.modal
        channel = self._community.channel(self._me, str(opened.channel_id))
        message = self._community.backend.messages[channel.id].get(opened.source_message_id or 0)
        data = FilledForm(Picks(self._community, self._me), channel.id, request.values).data(opened.modal)
        self._form = None
        return self._interact(InteractionType.MODAL_SUBMIT, data, channel.id, message)

    def _interact(self, kind: int, data: Json, channel: int, message: Message | None = None) -> Interaction:
        asked = self._community.discord.interact(kind, data, self._me.id, channel, message)
        if kind == InteractionType.APPLICATION_COMMAND:
            asked.command_name = _full_name(data)  # simcord would head the answer with the group's name alone.
        return asked


def _menu(message: Message, custom_id: str) -> Json | None:
    menus = (each for row in message.components for each in row["components"] if each["type"] != ComponentType.BUTTON)
    return next((each for each in menus if each["custom_id"] == custom_id), None)


def _full_name(command: Json) -> str:
    below = [_full_name(option) for option in command["options"] if "options" in option]
    return " ".join([command["name"], *below])
