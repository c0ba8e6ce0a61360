"""What the page may ask for."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter


class Command(BaseModel):
    type: Literal["command", "suggest"]
    channel: str
    name: str
    options: dict[str, Any] = {}
    focused: str | None = None


class Press(BaseModel):
    type: Literal["press"]
    message: str
    custom_id: str
    values: list[str] | None = None


class Submit(BaseModel):
    type: Literal["submit"]
    modal_ref: str | int
    values: dict[str, Any]


class Say(BaseModel):
    type: Literal["say"]
    channel: str
    text: str


class Dismiss(BaseModel):
    type: Literal["dismiss"]
    message: str


Request = Command | Press | Submit | Say | Dismiss
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
