"""Serves the page, its socket and its files, to this machine's own browser alone."""

import errno
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from bot.demo.community import Community, Person
from bot.demo.loopback.address import HOST
from bot.demo.loopback.server import LARGEST_UPLOAD
from bot.demo.view import PICTURES
from bot.demo.visit import Visit
from bot.engine.refusal import Refusal

PAGE = Path(__file__).with_name("page")
# Windows would guess these from its registry, where a script is often plain text.
KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, community: Community) -> None:
        self._community = community
        self._port = 0
        self._sockets: set[web.WebSocketResponse] = set()

    @asynccontextmanager
    async def listening(self, port: int) -> AsyncIterator[str]:
        """Gives the page's address. Port 0 is any that is free."""
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/", self._page)
        app.router.add_get("/page/{name}", self._page)
        app.router.add_get("/files/{person}/{id}/{name}", self._file)
        app.router.add_get("/socket", self._socket)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await _listen(runner, port)
            self._port = runner.addresses[0][1]
            yield f"http://{HOST}:{self._port}/"
        finally:
            for socket in list(self._sockets):
                await socket.close(code=WSCloseCode.GOING_AWAY, drain=False)
            await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another website shows in the Origin or, if it has pointed its own name at this machine, in the Host."""
        own = f"http://{request.host}"
        here = {f"{name}:{self._port}".removesuffix(":80") for name in (HOST, "localhost")}
        if request.host not in here or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text=f"The demo answers only its own page, at http://{HOST}:{self._port}/")
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        file = {each.name: each for each in PAGE.glob("*")}.get(request.match_info.get("name", "index.html"))
        if not file or file.suffix not in KINDS:
            raise web.HTTPNotFound
        headers = HEADERS | {"Cache-Control": "no-cache"}
        return web.Response(body=file.read_bytes(), content_type=KINDS[file.suffix], charset="utf-8", headers=headers)

    async def _file(self, request: web.Request) -> web.Response:
        person = self._person(request.match_info["person"])
        data = person and self._community.file(person, request.match_info["id"])
        if data is None:
            raise web.HTTPNotFound
        kind = PICTURES.get(Path(request.match_info["name"]).suffix, "application/octet-stream")
        return web.Response(body=data, content_type=kind, headers=HEADERS | {"Cache-Control": "private, max-age=3600"})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        # A tab that is left from an earlier demo names somebody who is no more.
        person = self._person(request.query.get("person")) or self._community.people[0]
        socket = web.WebSocketResponse(max_msg_size=2 * LARGEST_UPLOAD, timeout=0.2, compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Visit(self._community, person, socket).run()
        finally:
            self._sockets.remove(socket)
        return socket

    def _person(self, id: str | None) -> Person | None:
        return next((each for each in self._community.people if str(each.id) == id), None)


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, HOST, port).start()
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise Refusal(f"Port {port} {why}: give another, or leave it out to get a free one.") from None
