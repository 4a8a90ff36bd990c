"""A web proxy on loopback, which leads some names to one port here and refuses all others."""

import asyncio
from contextlib import closing, suppress


class Proxy:
    @classmethod
    async def before(cls, hosts, port):
        proxy = cls()
        proxy.down, proxy.heard, proxy._tasks = False, bytearray(), set()
        proxy._known, proxy._port = [f"{host}:443".encode() for host in hosts], port
        proxy._server = await asyncio.start_server(proxy._serve, "127.0.0.1", 0)
        proxy.address = f"http://127.0.0.1:{proxy._server.sockets[0].getsockname()[1]}"
        return proxy

    async def close(self):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with closing(writer), suppress(OSError, EOFError, asyncio.CancelledError):
            self.heard += (head := await reader.readuntil(b"\r\n\r\n"))
            method, target, _ = head.split(maxsplit=2)
            if self.down or method != b"CONNECT" or target not in self._known:
                writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                return
            answers, onward = await asyncio.open_connection("127.0.0.1", self._port)
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await asyncio.gather(self._pass(reader, onward), self._pass(answers, writer))

    async def _pass(self, reader, writer):
        with closing(writer), suppress(OSError):
            while data := await reader.read(2**16):
                self.heard += data
                writer.write(data)
                await writer.drain()
