"""A killer is someone who beat the victim that day, unless the host lets the story invent one."""

import shutil

import pytest

import gamemaker as gm
from gamemaker.services.exports import exported
from tests.arena import hurt, kill, next_day
from tests.folders import PROMISES

LINE = b"{killer} outwits {name}."


def b_falls(season):
    hurt(season)
    kill(season, "B", "G")
    return season.tales()[-2]


def test_the_hosts_line_with_a_killer_waits_for_a_lost_fight(season):
    season.bring_lines(LINE)
    season.fight("D", "G", "heads")
    assert b_falls(season).killer is None
    assert season.tales()[-1].line == "D outwits G."


@pytest.mark.parametrize("why", ["it was yesterday", "the victim won", "they are allies"])
def test_no_other_fight_makes_a_killer(season, why):
    season.fight("A", "B", "tails" if why == "the victim won" else "heads")
    if why == "it was yesterday":
        season.quiet_day("Rain")
        season.start_day()
    if why == "they are allies":
        season.set_alliance("Pair", ["A", "B"])
    season.bring_lines(LINE)
    assert b_falls(season).killer is None


def test_a_winner_who_fell_first_is_no_killer_and_one_who_fell_later_is(season):
    season.fight(["A", "C"], "B", "heads")
    hurt(season)
    kill(season, "A", "B", "C")
    season.retell(season.tales()[-2].number, LINE.decode())
    assert season.tribute("B").left.killer == "C"


def test_another_line_and_own_words_follow_the_choice_as_it_is_now(season):
    number = b_falls(season).number
    for _ in range(60):
        season.retell(number)
        assert season.tribute("B").left.killer is None
    with pytest.raises(gm.RuleError, match=r"No living rival had beaten B.*invent killers"):
        season.retell(number, LINE.decode())
    season.invent_killers(True)
    season.retell(number, LINE.decode())
    assert season.tribute("B").left.killer in "ACDEFGH"


def test_once_killers_are_no_longer_invented_their_lines_are_offered_for_replacing(season):
    season.invent_killers(True)
    season.bring_lines(LINE)
    tale = b_falls(season)
    assert season.untrue_lines() == []
    season.invent_killers(False)
    (untrue,) = season.untrue_lines()
    assert untrue.why == f"{tale.killer} did not beat B in a fight that day."
    season.edit_tribute(tale.killer, name="Odo")
    season.retell(tale.number, "Odo outwits B, says the host.")
    assert (season.untrue_lines(), season.tribute("B").left.killer) == ([], None)


def test_the_choice_travels_with_an_export_and_can_be_undone(games, season):
    next_day(season)
    assert not games.import_season(
        exported(season._journal, season, ".json"), "Off"
    ).invents_killers
    season.invent_killers(True)
    assert games.import_season(exported(season._journal, season, ".json"), "On").invents_killers
    season.undo()
    assert not season.invents_killers


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_season_keeps_inventing_and_none_of_its_lines_is_called_untrue(tmp_path, version):
    with gm.open(shutil.copy(PROMISES / f"format-{version}.sqlite", tmp_path)) as games:
        season = games.season("Everything")
        assert (season.invents_killers, season.untrue_lines()) == (True, [])


def test_the_demos_name_only_real_killers(games):
    for season in map(games.season, gm.add_demo(games)):
        tales = [tale for day in range(season.day) for tale in season.tales(day + 1)]
        fights = {(each.day, each.fact) for each in tales}
        assert not season.invents_killers
        assert {(t.day, f"{t.killer} beat {t.tributes[0]}.") for t in tales if t.killer} <= fights
