"""Every argument of every public call, given every wrong kind of thing."""

import inspect
import re
from contextlib import AbstractContextManager, contextmanager, suppress

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter, ValidationError

import gamemaker as gm
from gamemaker.common.arguments import public_call
from tests.arena import draw_the_rest, hurt, next_day, roster
from tests.promises.surface import parameters, public_names

WRONG = [
    *(None, 5, 1.5, True, "x", b"x", object(), [None], [[1]], {1}, {1: 2}, {"x": [1]}),
    *(np.array([1, 2]), pd.Series([1, 2]), pd.DataFrame({"x": [1, 2]}), pd.NA),
]
CALLS = {name: call for name, call in public_names().items() if parameters(call)}


def ready_for(games, call):
    """Return a season at the moment when this call is in order."""
    season = games.new_season("S", roster(8), seed=1)
    season.sign_up("Rue")
    if call in ("add_tributes", "remove_tribute", "edit_tribute", "seat_tables", "apply_ladder"):
        return season
    if call in ("reap", "roll_scores"):
        season.sign_up("Cato")
        return season
    season.start_day()
    next_day(season)
    season.ask("Which?", ["One", "Two"])
    season.add_sponsors("A", 50)
    season.give("A", "food")
    if call in ("vote", "remove_poll"):
        season.open_feast()
    if call == "answer_request":
        season.request("A", "ally", "B")
    if call == "heal":
        season.wound("A", "mild", "Wasps")
    if call == "revive":
        season.kill("A", "Mutts")
    if call == "use":
        season.amend_rules({"items": {"cloak": {"serves_as": ["safety"]}}})
        season.give("A", "cloak")
    if call in ("lock_deaths", "roll_deaths", "spin_death"):
        hurt(season)
    if call.startswith("spin_") or call == "overrule":
        getattr(season, season.next_step.action)()
    if call == "give_word":
        season.witness("The chat")
    if call == "replay":
        draw_the_rest(season)
    return season


def sound_arguments(games, season, match, name):
    texts = ("reason", "word", "word_from", "question", "text")
    sound = dict.fromkeys(texts, "Words") | dict.fromkeys(("count", "points", "entries", "day"), 1)
    sound |= dict.fromkeys(("tribute", "giver", "first", "player"), "A")
    sound |= {"receiver": "B", "second": "B", "members": ["A"], "players": ["A", "B"]}
    sound |= {"name": "New", "item": "food", "options": ["One", "Two"], "scene": "tribute"}
    sound |= {"source": b"A 5", "roster": ["Z"], "rules": {}, "picture": None, "path": "out.json"}
    sound |= {"games": games, "match": match, "wheel": season.death_wheel(), "bot": "easy"}
    sound |= {"season": season if name.startswith(("tables", "charts")) else "S"}
    sound |= {"backup": "backup.db", "slot": "Day 1, death 1", "approval": {"A": 1, "B": 2}}
    sound |= {"action": match.legal_actions()[0], "outlook": None, "fact": None}
    own = {"Games.season": {"name": "S"}, "Season.tribute": {"name": "A"}}
    own |= {"Season.use": {"item": "cloak"}, "Season.request": {"words": "Words"}}
    own |= {"Player.send_portrait": {"picture": b""}}
    sound |= {"number": 1, "accept": True, "when": None, "orders": [{"do": "report", "ate": True}]}
    sound |= {"pictures": {}, "minutes": None, "applicant": "Rue"}
    sound |= {"on": True, "zone": "UTC"}
    own |= {"Season.reap": {"tributes": 9}}
    sound |= {"poll": "The feast", "option": "A", "severity": "mild", "sponsors": 1}
    required = {each.strip("*") for each in parameters(CALLS[name]) if not each.endswith("=")}
    quick = {"runs": 10} if name.endswith(".forecast") and "outlook" not in required else {}
    return {key: sound.get(key) for key in required} | own.get(name, {}) | quick


def may_be(call, argument, value):
    """Read the annotation as text, apart from the code under test."""
    parameter = inspect.signature(call).parameters.get(argument)
    hint = str(parameter.annotation) if parameter else "Any"
    kinds = {
        type(None): "None|Optional",
        bool: "bool",
        int: "int|float",
        str: "str",
        bytes: "bytes",
    }
    kinds |= dict.fromkeys([list, set, np.ndarray, pd.Series], "Iterable|Sequence")
    kinds |= {dict: "Mapping|Habits", pd.DataFrame: "DataFrame", float: "float"}
    return hint == "Any" or bool(re.search(kinds.get(type(value), "^$"), hint))


class RollBackError(Exception):
    pass


@contextmanager
def rolled_back(games):
    with suppress(RollBackError), games._store.database.writing():
        yield
        raise RollBackError


@pytest.mark.parametrize("name", [name for name in CALLS if not name.startswith("Snapshot")])
def test_a_wrong_argument_is_refused_in_words(games, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    owner, title = name.split(".")
    season, match = ready_for(games, title), games.new_match("M", ["A", "B"], seed=1)
    sound = sound_arguments(games, season, match, name)
    names = [each.strip("*=") for each in parameters(CALLS[name])]
    if title == "edit_tribute":
        names = ["tribute", *gm.read_roster(["A"]).columns]
    raw, taken = [], []
    for argument, wrong in ((each, wrong) for each in names for wrong in WRONG):
        with rolled_back(games):
            owners = {"gm": gm, "tables": gm.tables, "charts": gm.charts, "Games": games}
            owners |= {"Season": games.season("S"), "Match": games.match("M")}
            owners |= {"Player": owners["Season"].player("A")}
            call = getattr(owners.get(owner) or getattr(games, owner), title)
            given = sound | {argument: wrong}
            first = [given.pop("tribute")] if title == "edit_tribute" else []
            try:
                if isinstance(result := call(*first, **given), AbstractContextManager):
                    with result:
                        pass
                taken.append((argument, wrong))
            except gm.GamemakerError as error:
                if str(error).startswith(f"In {title}()"):
                    blamed = str(error).split("“")[1].split("”")[0]
                    assert blamed == argument or sound.get(blamed, "") is None
            except Exception as error:
                raw.append(f"{argument}={wrong!r}: {error!r}")
    assert raw == []
    assert [(each, wrong) for each, wrong in taken if not may_be(CALLS[name], each, wrong)] == []


def test_a_snapshot_answers_with_the_seasons_own_methods():
    for name in filter(lambda name: name.startswith("Snapshot"), CALLS):
        assert CALLS[name] is CALLS[name.replace("Snapshot", "Season")]


def test_the_error_names_the_call_the_argument_and_what_it_takes(season):
    for call, said in [
        (lambda: season.twist("Fog", 1, days=5), "twist(), “days” cannot be 5. Give a list (each"),
        (lambda: season.fight(None, None), "fight(), “first” cannot be None. Give text or a list"),
        (lambda: season.export(None), "export(), “path” cannot be None. Give text or a path."),
        (lambda: gm.open(5), "open(), “path” cannot be 5. Give text, a path or None."),
        (lambda: gm.tables.days("S"), "days(), “season” cannot be 'S'. Give a Season."),
    ]:
        with pytest.raises(gm.InputError) as refused:
            call()
        assert said in str(refused.value)


def test_a_wrong_argument_changes_nothing_though_the_call_had_begun(season):
    revision = season.revision
    with pytest.raises(gm.GamemakerError):
        season.roll_injuries(object())
    assert (season.revision, season.injury_wheel().locked) == (revision, False)


def test_what_the_rules_refuse_is_still_a_rule_error(season):
    with pytest.raises(gm.RuleError, match="whole number"):
        season.add_sponsors("A", "five")


def test_numpy_pandas_generators_and_paths_are_still_taken(season, tmp_path):
    season.twist("Fog", np.int64(2), pd.Series(["A", "B"]), (day for day in np.arange(1, 3)))
    season.export(tmp_path / "days.csv")
    assert season.roll_injuries(np.array([2])) == [2]
    assert season.death_wheel().entries["A"] == season.death_wheel().entries["C"] + 2


def test_a_set_is_taken_only_where_order_does_not_matter(season):
    season.set_alliance("Pack", {np.str_("A"), "B"})
    assert sorted(season.alliances["Pack"]) == ["A", "B"]
    with pytest.raises(gm.InputError, match="“options” cannot be this set"):
        season.ask("Where?", {"Tree", "Cave"}, "A")


def test_numpy_values_are_taken_inside_a_tuple(season):
    season.player("A").send(({"do": "report", "ate": np.True_},))
    assert season.tribute("A").ate


def test_a_fault_of_our_own_is_not_blamed_on_a_sound_argument():
    @public_call
    def broken(count: int) -> None:
        TypeAdapter(str).validate_python(count)

    with pytest.raises(ValidationError):
        broken(np.int64(1))
    with pytest.raises(TypeError, match="missing a required"):
        broken()
    with pytest.raises(TypeError, match=r"broken\(\): .* 'cuont'\. It takes count"):
        broken(cuont=1)
    assert list(inspect.signature(broken).parameters) == ["count"]
