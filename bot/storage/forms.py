"""How a value is stored as JSON, and read back whichever version wrote it."""

from contextlib import suppress
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from bot.engine.refusal import Refusal
from bot.storage.schema import migrations
from bot.storage.upgrades import UPGRADES, Fields, Kind

FORMAT = len(migrations())

T = TypeVar("T")


class Unreadable(Exception):
    """Stored data is damaged. The text says how, and quotes none of it, since it may hold hidden cards."""


class NewerData(Refusal):
    """Stored data is sound, but of a later format. It must be left as it is."""


class Form(Generic[T]):
    """The stored form of a dataclass: its fields, beside the "version" of the format that wrote them."""

    def __init__(self, kind: Kind, cls: type[T]) -> None:
        self.kind = kind
        self._adapter = TypeAdapter(cls)
        self._field_names = cls.__annotations__.keys()

    def write(self, value: T) -> str:
        fields = self._adapter.dump_json(value).decode().removeprefix("{")
        return f'{{"version":{FORMAT},{fields}'

    def read(self, text: str | bytes) -> T:
        return self._build(*_parse(text))

    def salvage(self, text: str | bytes) -> tuple[T, list[str]]:
        """What can be read of a damaged value whose every field has a default, and the names of the other fields."""
        try:
            fields, version = _parse(text)
        except Unreadable:
            return self._build({}, FORMAT), list(self._field_names)
        kept: Fields = {}
        for name in [*fields, *fields]:  # Twice, since a field may be valid only beside a later one.
            with suppress(Unreadable):
                self._build(kept | {name: fields[name]}, version)
                kept[name] = fields[name]
        return self._build(kept, version), [name for name in fields if name not in kept]

    def _build(self, fields: Fields, version: int) -> T:
        if version > FORMAT:
            raise NewerData(f"The database holds data ({self.kind}) from a newer homegame: upgrade this one.")
        try:
            for later in range(version + 1, FORMAT + 1):
                if upgrade := UPGRADES.get((self.kind, later)):
                    fields = upgrade(fields)
            return self._adapter.validate_python(fields)
        except Exception as error:  # An upgrade step or a __post_init__ may raise anything at damaged data.
            raise Unreadable(self._describe(error)) from None

    def schema(self) -> dict[str, Any]:
        return self._adapter.json_schema()

    def _describe(self, error: Exception) -> str:
        if isinstance(error, ValidationError):
            path = error.errors()[0]["loc"]
            if path and path[0] in self._field_names:
                return f"the field {path[0]} is missing or invalid"
            return "it holds an impossible value"
        return f"it holds an impossible value ({type(error).__name__})"


def _parse(text: str | bytes) -> tuple[Fields, int]:
    try:
        fields = from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError):  # The second is for a string that is not Unicode.
        raise Unreadable("it is not JSON") from None
    if not isinstance(fields, dict):
        raise Unreadable("it is not a JSON object")
    version = fields.pop("version", 1)
    if type(version) is not int or version < 1:
        raise Unreadable("its version is invalid")
    return fields, version
