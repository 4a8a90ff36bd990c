"""The same wishes give the same season, whether they come by a phone, Discord or the inbox."""

import random
from itertools import count

import pytest

from gamemaker.services import links
from gamemaker.services.discord_settings import DiscordSettings
from gamemaker_dashboard.discord_bot.conversation import Conversation, Visit
from gamemaker_dashboard.discord_bot.messages import Menu
from gamemaker_dashboard.discord_bot.presses import HOME, Press
from tests.unit.core.test_any_rules import any_rules
from tests.unit.players.orders import answer_to

NAMES = ["Ash", "Bram", "Clio", "Wren"]
# By an offer's label, the words of a chat and the Discord menu that holds it.
WISHES = {
    "A) Uphill": ("A", None),
    "B) Downhill": ("B", None),
    "A) Go to the feast": ("feast: A", "Vote"),
    "Eat": ("ate", None),
    "Do not eat": ("did not eat", None),
    "Drink": ("drank", None),
    "Flee": ("fleeing", None),
    "Buy knife": ("buy knife", "Buy"),
    "Buy stew": ("buy stew", "Buy"),
    "Buy water": ("buy water", "Buy"),
    "Buy bandage": ("buy bandage", "Buy"),
    "Use cloak": ("use my cloak", "Use or pass"),
    "Treat the wound from Day 1": ("treat my wound", "Treat"),
    "Buy food and eat": ("eat, buy food", None),
}
_IDS = map(str, count())


def offers(season, name):
    menus = season.player(name).view()["offers"].values()
    every = (offer for menu in menus for subject in menu for offer in subject["offers"])
    return {each["label"]: each for each in every if each["possible"] and not each["chosen"]}


def by_phone(season, name, label):
    player = season.player(name)
    orders = offers(season, name)[label]["orders"]
    assert answer_to(player, *orders, terms=player.view()["terms"]) == ""


def by_discord(season, name, label):
    def talk():
        return Conversation(season, DiscordSettings(None), Visit(name, name, next(_IDS)))

    def press(screen, wanted):
        parts = (p for row in screen.rows for p in (row.options if isinstance(row, Menu) else row))
        does = next((each.does for each in parts if each.label == wanted), None)
        return talk().answer(Press.read(does))[-1] if does else screen

    screen = talk().command(HOME)[-1]
    for wanted in WISHES[label][1], label, "Yes, send it":
        screen = press(screen, wanted)
    assert "✅ Sent" in screen.text


def by_inbox(season, name, label):
    stamp = "{}:{:02} PM".format(*divmod(60 + int(next(_IDS)) % 600, 60))
    confirm = offers(season, name)[label]["confirm"] or {"facts": []}
    lacking = dict(confirm["facts"]).get("You buy", "Nothing").replace("1 × ", "")
    words = WISHES[label][0] + ("" if lacking == "Nothing" else f", buy {lacking}")
    imported = season.import_replies(f"{name} — {stamp}\n{words}".encode())
    assert imported.unmatched == []


@pytest.mark.parametrize("seed", range(10))
def test_the_same_wishes_give_the_same_season_through_every_door(games, seed):
    rng = random.Random(seed)
    rules = any_rules(rng) | {"foraging": seed % 2 == 0}
    roster = [{"name": name, "training_score": 8, "sponsors": 14} for name in NAMES]
    doors = by_phone, by_discord, by_inbox
    seasons = [games.new_season(door.__name__, roster, rules=rules) for door in doors]
    for season in seasons:
        season.start_day()
        season.ask("Which way?", ["Uphill", "Downhill"], "A")
        season.open_feast()
        for id_, name in enumerate(NAMES, start=1):
            season.wound(name, "moderate", "A fall")
            season.give(name, "cloak")
            links.set_account(season._journal, id_, name)
    for _ in range(20):
        name = rng.choice(NAMES)
        label = rng.choice(sorted(offers(seasons[0], name).keys() & WISHES))
        for door, season in zip(doors, seasons, strict=True):
            door(season, name, label)
    first, *others = ((each.tributes(), each.polls(), each.death_wheel()) for each in seasons)
    assert others == [first, first]
