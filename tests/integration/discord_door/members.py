"""What the host and the members of a server do."""

from gamemaker.services.discord_settings import Channel
from tests.integration.discord_door.limits import EPHEMERAL, MENU
from tests.integration.discord_door.stand_in import CHANNEL, SERVER, TOKEN, user
from tests.panel import eventually


def start_the_bot(door, season):
    door.start_bot(season, TOKEN)
    (channel,) = eventually(lambda: door.health().channels)
    assert channel == Channel(id=CHANNEL, server=SERVER, name="#arena in Panem")
    door.choose_channel(season, channel)


def texts(messages):
    return [each["content"] for each in messages]


def labels(message):
    parts = [part for row in message["components"] for part in row["components"]]
    return [each["label"] for part in parts for each in part.get("options", [part])]


class Member:
    def __init__(self, server, number):
        self._server, self.who = server, user(500_000_000_000_000_000 + number, f"user{number}")
        self.account, self.seen = self.who["id"], []

    @property
    def screen(self):
        return self.seen[-1]

    @property
    def text(self):
        return self.screen["content"]

    def _send(self, *interaction, **how):
        replies = self._server.interact(self.who, *interaction, **how)
        eventually(
            lambda: (
                replies
                and (
                    replies[-1].get("components")
                    or "modal" in replies[-1]
                    or how.get("server", SERVER) != SERVER
                )
            )
        )
        assert all(each["flags"] & EPHEMERAL for each in replies)
        self.seen += replies
        return self

    def command(self, name="tribute", **how):
        assert name in [each["name"] for each in self._server.commands]
        return self._send(2, {"id": "1", "name": name, "type": 1}, **how)

    def data_for(self, label, message):
        for part in (part for row in message["components"] for part in row["components"]):
            for each in part.get("options", [part]):
                if each["label"].removeprefix("✓ ").startswith(label):
                    values = {"values": [each["value"]]} if part["type"] == MENU else {}
                    return {
                        "custom_id": part["custom_id"],
                        "component_type": part["type"],
                        **values,
                    }
        raise AssertionError(f"No {label} among {labels(message)}")

    def press(self, *in_turn, on=None, **how):
        for label in in_turn:
            message, on = on or self.screen, None
            self._send(3, self.data_for(label, message), message, **how)
        return self

    def write(self, words):
        box = {"type": 18, "component": {"type": 4, "custom_id": "words", "value": words}}
        data = {"custom_id": self.screen["modal"]["custom_id"], "components": [box]}
        return self._send(5, data, self.seen[-2])

    def claim(self, door, season, name):
        self.command().press("Claim a tribute", name)
        door.settle_claim(season, self.account, season.tribute(name).id, confirm=True)
        return self.press("Refresh")
