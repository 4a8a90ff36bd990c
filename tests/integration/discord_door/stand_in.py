"""Discord on loopback: the routes and gateway events that we use, as its documentation has them.

It is a web proxy, behind which Discord's own names answer in TLS. A program with its `environment`
reaches it unchanged, and reaches nothing else.
"""

import asyncio
import base64
import json
import ssl
import tempfile
import threading
import time
from itertools import count
from pathlib import Path

import trustme
from aiohttp import WSMsgType, web

from tests.integration.discord_door.limits import EPHEMERAL, message_faults, modal_faults
from tests.integration.discord_door.proxy import Proxy

BOT, SERVER, CHANNEL, HOOK, THREAD, PRIVATE = (1_100_000_000_000_000_000 + n for n in range(1, 7))
HOSTS = "discord.com", "gateway.discord.gg"
TOKEN = f"{base64.b64encode(str(BOT).encode()).decode().rstrip('=')}.GabCde.{'t' * 38}"
HOOK_TOKEN = "w" * 68
WEBHOOK = f"https://discord.com/api/webhooks/{HOOK}/{HOOK_TOKEN}"
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
ANSWER_SECONDS = 3
_WHEN = "2026-01-01T00:00:00+00:00"


def user(id_, name="gamemaker"):
    return {"id": str(id_), "username": name, "discriminator": "0", "avatar": None}


def _json(body, status=200, **headers):
    headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"message": "Refused", "code": code}, status)


class StandIn:
    def __init__(self):
        self.posts = {"webhook": [], CHANNEL: []}
        """By the webhook, or the id of a channel, a thread or a user."""
        self.faults, self.requests, self.commands = [], [], []
        self.token, self.hook_exists, self.may_send, self.closed_inboxes = TOKEN, True, True, set()
        self.forum, self.threads, self.locked = False, {THREAD: "A thread"}, set()
        self.failures = []
        """Statuses for the next posts."""
        self.interactions, self.resumes, self._turned_away = {}, 0, False
        self._ids, self._events, self._socket = count(1_200_000_000_000_000_000), [], None
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._do(self._start())
        return self

    def __exit__(self, *_):
        self._do(self._runner.cleanup())
        self._do(self.proxy.close())
        self._folder.cleanup()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(30)

    async def _start(self):
        app = web.Application(client_max_size=30 * 2**20, middlewares=[self._guard])
        app.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/api/v10/users/@me", self._me),
                web.get("/api/v10/oauth2/applications/@me", self._application),
                web.put("/api/v10/applications/{id}/commands", self._commands),
                web.post("/api/v10/users/@me/channels", self._open_inbox),
                web.post("/api/v10/channels/{id}/messages", self._to_a_channel),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/v10/webhooks/{id}/{token}", self._through_a_webhook),
                web.patch(
                    "/api/v10/webhooks/{id}/{token}/messages/{message}", self._through_a_webhook
                ),
                web.patch("/api/v10/channels/{id}/messages/{message}", self._to_a_channel),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(*HOSTS).configure_cert(context)
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=context).start()
        self.proxy = await Proxy.before(HOSTS, self._runner.addresses[0][1])
        self._folder = tempfile.TemporaryDirectory()
        self.authority = str(Path(self._folder.name, "authority.pem"))
        authority.cert_pem.write_to_path(self.authority)
        self.environment = {
            "https_proxy": self.proxy.address,
            "no_proxy": "127.0.0.1",
            "SSL_CERT_FILE": self.authority,
        }

    @web.middleware
    async def _guard(self, request, handler):
        self.requests.append(request.path)
        open_to_all = request.path == "/" or "token" in request.match_info
        if not open_to_all and request.headers.get("Authorization") != f"Bot {self.token}":
            return _error(401, 0)
        return await handler(request)

    async def _me(self, _):
        return _json(user(BOT) | {"bot": True})

    async def _application(self, _):
        flags = {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
        named = {"id": str(BOT), "name": "Games", "description": "", "icon": None}
        return _json(named | flags | {"owner": user(1)})

    async def _commands(self, request):
        self.commands = await request.json()
        known = {"application_id": str(BOT), "version": "1"}
        return _json([each | known | {"id": str(next(self._ids))} for each in self.commands])

    async def _open_inbox(self, request):
        id_ = (await request.json())["recipient_id"]
        return _json({"id": str(id_), "type": 1, "recipients": [user(id_)]})

    async def _take(self, request, into, flags=0, channel=CHANNEL):
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            parts = dict(await request.post())
            body = json.loads(parts.pop("payload_json"))
            files = {each.filename: each.file.read() for each in parts.values()}
        if broken := message_faults(body, files):
            self.faults.append((broken, body))
            return _error(400, 50035)
        if body.get("allowed_mentions") != {"parse": []}:
            self.faults.append(("It could ping", body))
        message = {
            **{"id": str(next(self._ids)), "channel_id": str(CHANNEL), "author": user(BOT)},
            **{"type": 0, "timestamp": _WHEN, "edited_timestamp": None, "attachments": []},
            **{"embeds": [], "mentions": [], "mention_roles": [], "mention_everyone": False},
            **{"pinned": False, "tts": False, "content": body.get("content") or ""},
            **{"components": body.get("components") or [], "flags": flags | body.get("flags", 0)},
        }
        if (id_ := request.match_info.get("message", "@original")) != "@original":
            return self._edit(into, id_, body)
        message["channel_id"] = str(channel)
        nonce = body.get("enforce_nonce") and body["nonce"]
        if same := [each["id"] for each in into if nonce and each["nonce"] == nonce]:
            return _json(message | {"id": same[0]})
        into.append(message | {"files": files, "nonce": nonce})
        return _json(message)

    def _edit(self, messages, id_, body):
        for at, was in enumerate(messages):
            if was["id"] == id_:
                changed = {key: body[key] for key in body.keys() & {"content", "components"}}
                messages[at] = was | changed | {"edited_timestamp": _WHEN}
                return _json(messages[at] | {"files": None})
        return _error(404, 10008)

    def _failure(self):
        if not self.failures:
            return None
        if (status := self.failures.pop(0)) == 429:
            body = {"message": "You are being rate limited.", "retry_after": 0.3, "global": False}
            return _json(body, 429, **{"Retry-After": "1"})
        return _error(status, 200000 * (status == 400))

    async def _to_a_channel(self, request):
        id_ = int(request.match_info["id"])
        if id_ in self.closed_inboxes or (id_ == CHANNEL and not self.may_send):
            return _error(403, 50013 if id_ == CHANNEL else 50007)
        if (failure := self._failure()) is not None:
            return failure
        return await self._take(request, self.posts.setdefault(id_, []))

    async def _through_a_webhook(self, request):
        if interaction := self.interactions.get(request.match_info["token"]):
            if "answered" not in interaction:
                return _error(404, 10015)
            flags = interaction["flags"] if request.method == "PATCH" else 0
            return await self._take(request, interaction["replies"], flags)
        if not self.hook_exists or request.match_info["token"] != HOOK_TOKEN:
            return _error(404, 10015)
        if (failure := self._failure()) is not None:
            return failure
        thread = int(request.query.get("thread_id", 0))
        if request.content_type == "application/json" and (
            name := (await request.json()).get("thread_name")
        ):
            if thread or not self.forum:
                return _error(400, 220002 if thread else 220003)
            self.threads[thread := next(self._ids)] = name
        if not thread:
            return (
                _error(400, 220001)
                if self.forum
                else await self._take(request, self.posts["webhook"])
            )
        if thread not in self.threads or thread in self.locked:
            return _error(400, 160005 if thread in self.locked else 10003)
        return await self._take(request, self.posts.setdefault(thread, []), channel=thread)

    async def _callback(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        if "answered" in interaction:
            return _error(400, 40060)
        if time.monotonic() - interaction["at"] > ANSWER_SECONDS:
            self.faults.append(("Too late", body))
            return _error(404, 10062)
        interaction["answered"] = body["type"]
        if body["type"] == 9:
            self.faults += modal_faults(body["data"])
            interaction["replies"].append({"modal": body["data"], "flags": EPHEMERAL})
        elif body["type"] == 5:
            interaction["flags"] = body.get("data", {}).get("flags", 0)
        return _json({"interaction": {"id": request.match_info["id"], "type": 3}})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for received in socket:
            if received.type is WSMsgType.TEXT:
                await self._hear(socket, received.json())
        self._socket = None if self._socket is socket else self._socket
        return socket

    async def _hear(self, socket, payload):
        if payload["op"] == 1:
            await socket.send_json({"op": 11})
        elif payload["d"]["token"] != self.token or (payload["op"] == 6 and self._turned_away):
            await socket.close(code=4004)
        elif payload["op"] == 6:
            self._socket, self.resumes = socket, self.resumes + 1
            for missed in self._events[payload["d"]["seq"] :]:
                await socket.send_json(missed)
            await self._dispatch("RESUMED", {})
        elif payload["d"]["intents"] & PRIVILEGED:
            await socket.close(code=4014)
        else:
            self._socket, self._events = socket, []
            ready = {"v": 10, "user": user(BOT), "session_id": "s", "guilds": []}
            await self._dispatch("READY", ready | {"resume_gateway_url": f"wss://{HOSTS[1]}"})
            channel = {"id": str(CHANNEL), "type": 0, "name": "arena", "position": 0}
            hidden = channel | {"id": str(PRIVATE), "name": "___hidden___", "flags": 1 << 17}
            server = {"id": str(SERVER), "name": "Panem", "channels": [channel, hidden]}
            await self._dispatch("GUILD_CREATE", server)

    async def _dispatch(self, kind, data):
        self._events.append({"op": 0, "t": kind, "s": len(self._events) + 1, "d": data})
        if self.connected:
            await self._socket.send_json(self._events[-1])

    @property
    def connected(self):
        return self._socket is not None and not self._socket.closed

    def show_the_private_channel(self):
        channel = {"id": str(PRIVATE), "type": 0, "name": "tributes", "position": 1, "flags": 0}
        self._do(self._dispatch("CHANNEL_UPDATE", channel | {"guild_id": str(SERVER)}))

    def drop_the_gateway(self, code=4000):
        # The code can be lost as the connection ends, so a resume must be refused as well.
        self._turned_away = code == 4004
        self._do(self._socket.close(code=code))

    def interact(self, who, kind, data, message=None, *, times=1, server=SERVER):
        """Deliver an interaction, and return the list in which its replies will arrive."""
        id_ = next(self._ids)
        sent = {"id": str(id_), "application_id": str(BOT), "type": kind, "data": data}
        sent |= {"token": f"token-{id_}", "version": 1, "attachment_size_limit": 10 * 2**20}
        if server:
            channel = {"id": str(CHANNEL), "type": 0, "name": "arena", "position": 0}
            sent |= {"guild_id": str(server), "channel": channel}
            sent["member"] = {"user": who, "roles": [], "joined_at": _WHEN, "flags": 0}
        else:
            sent |= {"user": who, "channel": {"id": who["id"], "type": 1, "recipients": [who]}}
        if message:
            sent["message"] = {key: message[key] for key in message.keys() - {"files", "nonce"}}
        known = {"at": time.monotonic(), "replies": [], "flags": message["flags"] if message else 0}
        self.interactions[sent["token"]] = known
        for _ in range(times):
            self._do(self._dispatch("INTERACTION_CREATE", sent))
        return known["replies"]
