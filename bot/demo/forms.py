"""A modal as filled in on the page, checked and packed as Discord would."""

from typing import Any

from simcord.enums import ComponentType

from bot.demo.picks import Picks
from bot.demo.view import Json
from bot.engine.refusal import Refusal

LONGEST_TEXT = 4_000


class FilledForm:
    def __init__(self, picks: Picks, channel: int, values: Json) -> None:
        """`values` has, by `custom_id`, a text box's text, and for any other field a list of what was picked."""
        self._picks, self._channel, self._values = picks, channel, values

    def data(self, modal: Json) -> Json:
        parts = [self._part(each) for each in modal["components"]]
        return {"custom_id": modal["custom_id"], "components": parts, "resolved": self._picks.resolved}

    def _part(self, part: Json) -> Json:
        packed = {"type": part["type"]}
        if "component" in part:
            return packed | {"component": self._part(part["component"])}
        if "components" in part:
            return packed | {"components": [self._part(each) for each in part["components"]]}
        if "custom_id" in part:
            return packed | {"custom_id": part["custom_id"]} | self._answer(part, self._values.get(part["custom_id"]))
        return packed

    def _answer(self, field: Json, given: Any) -> Json:
        kind = field["type"]
        if kind == ComponentType.TEXT_INPUT:
            return {"value": _text(field, str(given or ""))}
        if kind == ComponentType.CHECKBOX:
            return {"value": bool(given)}
        picked = given if isinstance(given, list) else []
        if not picked and field.get("required", True):
            raise Refusal("Fill in every field that is needed.")
        if kind == ComponentType.FILE_UPLOAD:
            return {"values": [self._picks.upload(self._channel, file) for file in picked]}
        values = [str(each) for each in picked]
        if values:
            self._picks.choose(field, values)
        return {"value": next(iter(values), None)} if kind == ComponentType.RADIO_GROUP else {"values": values}


def _text(field: Json, text: str) -> str:
    if not text and field.get("required", True):
        raise Refusal("Fill in the box first.")
    if len(text) > (longest := field.get("max_length") or LONGEST_TEXT):
        raise Refusal(f"The box holds at most {longest:,} characters.")
    return text
