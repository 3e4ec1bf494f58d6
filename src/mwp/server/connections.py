"""No client may hold a connection by saying nothing. Uvicorn times only the pause between two requests.

A connection that waits for its client, to send or to read, has a deadline. When open files run short, the one that
has waited longest makes room.
"""

import asyncio
import resource
import socket
from typing import Any

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PATIENCE_SECONDS = 10
WANTED_FILES = 8192
ACCEPTED_AT_ONCE = 16  # in one turn of the event loop, and so before any can make room
BACKLOG = 2048  # connections not yet accepted


def room_for_connections() -> int:
    """Raise the soft limit on open files. A quarter of them is kept for the models, the store and the pages."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = max(soft, WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_FILES))
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files * 3 // 4


class Connection(HttpToolsProtocol):
    def __init__(self, room: int, deadlines: dict["Connection", asyncio.TimerHandle], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._room, self._deadlines = room, deadlines  # shared by the server's connections, the oldest first

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._reset_deadline()
        if len(self.connections) > self._room:
            next(iter(self._deadlines))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._clear_deadline()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._reset_deadline()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._reset_deadline()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reset_deadline()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._reset_deadline()

    def _reset_deadline(self) -> None:
        self._clear_deadline()
        request = self.cycle
        if request is None or request.more_body or request.response_complete or self.flow.write_paused:
            self._deadlines[self] = self.loop.call_later(PATIENCE_SECONDS, self._drop)

    def _clear_deadline(self) -> None:
        if deadline := self._deadlines.pop(self, None):
            deadline.cancel()

    def _drop(self) -> None:
        self._clear_deadline()
        self.connections.discard(self)
        self.transport.abort()


class Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """asyncio takes one `backlog` both for how many connections may wait and for how many it accepts at once."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(BACKLOG)
