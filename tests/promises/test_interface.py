import json
import re
from pathlib import Path

import pytest
from starlette.applications import Starlette

import gamemaker as gm
from gamemaker.arena.rules.modifiers import COLUMNS
from gamemaker.training.options import Options
from gamemaker.views.audience.boards import BOARDS
from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.site.serving import application as site
from gamemaker_dashboard.web.stream.audience import Audience
from gamemaker_dashboard.web.stream.feed import Feed
from gamemaker_dashboard.web.stream.routes import application
from tests.promises.results import fields, results
from tests.promises.surface import command_line, parameters, public_names

ROOT = Path(__file__).parents[2]
RELEASES = [
    json.loads(Path(__file__).with_name(f"interface-{version}.json").read_text("utf-8"))
    for version in (1, 2, 3)
]
in_each_release = pytest.mark.parametrize("released", RELEASES, ids=["1.0.0", "2.0.0", "3.0.0"])


def in_code(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return " ".join(re.findall("`([^`\n]+)`", text))


def undocumented(names, page):
    code = in_code(page)
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def viewers(games):
    feed = Feed(games)
    return application(games, feed, Audience(feed, 1))


def routes(games):
    return [route.path for route in viewers(games).routes]


def site_routes(games):
    return [route.path for route in site(PlayerLinks(games), viewers(games), Starlette()).routes]


@in_each_release
def test_a_call_written_for_a_release_still_fits(released):
    now = public_names()
    for name, then in released["names"].items():
        taken = parameters(now[name])
        positional = [each.rstrip("=") for each in then if not each.startswith("*")]
        assert [each.rstrip("=") for each in taken[: len(positional)]] == positional, name
        assert {each.strip("*=") for each in then} <= {each.strip("*=") for each in taken}, name
        assert {each for each in taken if not each.endswith("=")} <= set(then), name


def test_what_a_release_returned_keeps_its_fields_and_columns(tmp_path):
    now = {name: fields(result) for name, result in results(tmp_path).items()}
    for released in RELEASES:
        lost = {name: set(then) - set(now[name]) for name, then in released["results"].items()}
        assert {name: gone for name, gone in lost.items() if gone} == {}


@in_each_release
def test_released_commands_routes_and_house_rules_are_still_there(games, released):
    assert set(released["command_line"]) <= set(command_line())
    assert set(released["routes"]) <= set(routes(games))
    assert set(released.get("site_routes", ())) <= set(site_routes(games))
    assert set(released["house_rules"]) <= set(gm.HouseRules.model_fields)


def test_every_public_name_and_argument_is_in_the_manual():
    found = public_names()
    arguments = {each.strip("*=") for thing in found.values() for each in parameters(thing)}
    names = {name.split(".")[1] for name in found} | arguments | set(Options.model_fields)
    assert undocumented(names, "python.md") == []


def test_every_command_route_scene_and_house_rule_is_in_the_manual(games):
    assert undocumented(command_line(), "command-line.md") == []
    assert undocumented(BOARDS, "stage.md") == []
    assert [r for r in routes(games) if r.split("{")[0] not in in_code("routes.md")] == []
    manual = (ROOT / "docs" / "rules.md").read_text("utf-8")
    for key, value in gm.house_rules().model_dump().items():
        assert f"| `{key}` | {'' if key == 'prices' else json.dumps(value) + ' |'}" in manual


def test_every_column_of_the_death_wheel_has_its_row_in_the_manual():
    manual = (ROOT / "docs" / "rules.md").read_text("utf-8")
    section = manual.split("## The death wheel")[1].split("\n## ")[0]
    assert [name for name in COLUMNS["death"] if f"`{name}`" not in section] == []
