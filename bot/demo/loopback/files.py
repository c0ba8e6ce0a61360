"""Attachments, which Discord keeps on its CDN."""

import mimetypes
from collections.abc import Container
from typing import Any
from urllib.parse import quote

from aiohttp import web
from simcord.backend.cdn import CdnStore


class Files(CdnStore):
    """Unlike simcord's own, their addresses are on this machine, and they can be forgotten."""

    def __init__(self) -> None:
        super().__init__()
        self.address = ""
        self.contents: dict[str, bytes] = {}  # By id, oldest first.

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> dict[str, Any]:
        self.contents[str(attachment_id)] = data
        url = f"{self.address}/attachments/{attachment_id}/{quote(filename, safe='')}"
        return {
            "id": str(attachment_id),
            "filename": filename,
            "description": description,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "content_type": mimetypes.guess_type(filename)[0] or "application/octet-stream",
        }

    def keep_only(self, wanted: Container[str]) -> None:
        self.contents = {id: data for id, data in self.contents.items() if id in wanted}

    async def serve(self, request: web.Request) -> web.Response:
        data = self.contents.get(request.match_info["id"])
        return web.Response(status=404) if data is None else web.Response(body=data)
