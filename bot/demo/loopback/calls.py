"""A call to the REST API, and its answer, as they go over HTTP."""

import io
import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from aiohttp import web


class Upload(NamedTuple):
    filename: str
    fp: io.BytesIO
    description: str | None


@dataclass
class Call:
    method: str
    path: str
    query: dict[str, str]
    authorization: str | None
    body: Any
    files: list[Upload]
    answer_headers: dict[str, str] = field(default_factory=dict)

    @property
    def parts(self) -> list[str]:
        return self.path.strip("/").split("/")

    @property
    def interaction_token(self) -> str | None:
        return self.parts[2] if self.parts[0] in ("interactions", "webhooks") else None

    def answer(self, body: Any, status: int = 200) -> web.Response:
        if body is None:
            return web.Response(status=204)
        # discord.py wants this exact type, and takes a 429 with no Via for a ban.
        headers = self.answer_headers | {"Content-Type": "application/json", "Via": "loopback"}
        return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def read_call(request: web.Request) -> Call:
    data, boundary = await request.read(), request.headers.get("Content-Type", "").partition("boundary=")[2]
    body, files = _split(data, boundary) if boundary else (json.loads(data) if data else None, [])
    path = "/" + request.match_info["path"]
    return Call(request.method, path, dict(request.query), request.headers.get("Authorization"), body, files)


def _split(data: bytes, boundary: str) -> tuple[Any, list[Upload]]:
    """aiohttp's reader of multipart bodies would take a third of a load test's time."""
    body, files = {}, []
    for part in data.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part[:-2].partition(b"\r\n\r\n")
        if name := re.search('filename="(.*)"', head.decode()):
            files.append((name[1], io.BytesIO(content)))
        else:
            body = json.loads(content)
    listed = (body.get("data") or body).get("attachments", [])
    descriptions = {each.get("filename"): each.get("description") for each in listed}
    return body, [Upload(filename, content, descriptions.get(filename)) for filename, content in files]
