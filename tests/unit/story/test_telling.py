import json
import shutil
from dataclasses import replace

import pytest

import gamemaker as gm
from gamemaker.arena import events as ev
from gamemaker.arena.log import replay
from gamemaker.arena.story.lines import our_lines
from gamemaker.arena.story.telling import with_lines
from gamemaker.services.exports import exported
from gamemaker.services.stage import on_stage
from tests.arena import MILD, ODD_NAME, hurt, kill, next_day
from tests.folders import PROMISES


def fell(season, line, **edits):
    """Return how B falls, with only that line to choose from."""
    season.invent_killers(True)
    season.bring_lines(line.encode())
    season.edit_tribute("B", **edits)
    hurt(season)
    kill(season, "B", "C")
    return season.tribute("B").left


def number_of(season, name):
    return next(t.number for t in reversed(season.tales()) if t.tributes == (name,))


@pytest.mark.parametrize(
    ("pronouns", "told"),
    [
        ("she/her", "B runs. She is sure of herself, and hers is her luck."),
        ("He / Him", "B runs. He is sure of himself, and his is his luck."),
        ("", "B runs. They are sure of themself, and theirs is their luck."),
        ("any pronouns", "B runs. They are sure of themself, and theirs is their luck."),
        ("they/she", "B runs. They are sure of themself, and theirs is their luck."),
        ("fae/faer", "B runs. Fae is sure of faerself, and faers is faer luck."),
        ("ze/hir", "B runs. Ze is sure of hirself, and hirs is hir luck."),
        ("ze/zem", "B runs. B is sure of B, and B's is B's luck."),
        ("no pronouns", "B runs. B is sure of B, and B's is B's luck."),
    ],
)
def test_pronouns_take_their_own_verbs_and_the_name_stands_in_for_unknown_ones(
    season, pronouns, told
):
    line = "{name} runs. {They} {is/are} sure of {themself}, and {theirs} is {their} luck."
    assert fell(season, line, pronouns=pronouns).story == told


def test_a_line_reads_the_same_ever_after_and_follows_a_rename(games, season):
    left = fell(season, "{killer} outwits {name}.")
    season.bring_lines(None)
    season.edit_tribute("B", name="{name} <b>")
    season.edit_tribute(left.killer, name=ODD_NAME)
    again = games.import_season(exported(season._journal, season, ".json"), "Again")
    for each in season, again:
        now = each.tribute("{name} <b>").left
        assert (now.story, now.killer) == (f"{ODD_NAME} outwits {{name}} <b>.", ODD_NAME)


def test_a_killer_is_never_an_ally_even_one_who_joined_after_the_lock(new):
    season = new(4)
    season.invent_killers(True)
    season.bring_lines(b"{killer} outwits {name}.")
    season.set_alliance("Pair", ["A", "B"])
    hurt(season)
    season.roll_deaths([1, 1])
    season.set_alliance("Pair", ["A", "B", "C"])
    season.spin_death("B")
    assert season.tribute("B").left.killer == "D"


def test_another_line_is_new_and_true_of_that_moment_and_can_be_undone(season):
    first = fell(season, "{name} naps.").story
    number, seen = number_of(season, "B"), {first}
    season.start_day()
    for _ in range(40):
        season.retell(number)
        left = season.tribute("B").left
        assert left.story not in seen
        assert left.killer != "B"
        seen.add(before := left.story)
    season.retell(number)
    season.undo()
    assert season.tribute("B").left.story == before


def test_a_victory_can_take_another_line(season):
    season.crown("Enough")
    season.retell(1)
    assert season._state.story.tales[1].words in our_lines()["shared victory"]
    assert str(season.history()[-1]).endswith("got a new line.")


def test_when_every_line_has_been_passed_over_they_come_round_again(season):
    season.kill("B", "A flood")
    for _ in range(len(our_lines()["decision"]) + 1):
        season.retell(1)
    season.wound("C", "mild", "A fall")
    assert str(season.tales()[-1]) == "C has a mild wound."
    with pytest.raises(gm.RuleError, match="No other line fits"):
        season.retell(2)
    season.retell(2, "{name} slips.")
    assert str(season.tales()[-1]) == "C slips. (A mild wound.)"


def test_the_hosts_own_words_follow_a_rename_and_keep_the_killer_whom_they_name(season):
    killer = fell(season, "{killer} outwits {name}.").killer
    season.edit_tribute(killer, name="Odo")
    season.retell(number := number_of(season, "B"), "A branch drops on B, while Odo laughs.")
    season.retell(number, "A branch drops on B, while Odo laughs.")
    season.edit_tribute("B", name="Rue")
    left = season.tribute("Rue").left
    assert (left.story, left.killer) == ("A branch drops on Rue, while Odo laughs.", "Odo")
    season.retell(number, "{name} wanders off.")
    assert season.tribute("Rue").left.killer is None


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("{nmae} falls.", "Did you mean {name}"),
        ("{ally} weeps.", "There was no {ally}"),
        ("{killer} has a {weapon}.", "There was no {weapon}"),
        (" ", "The line is missing"),
    ],
)
def test_own_words_that_cannot_be_filled_in_are_refused(season, words, refusal):
    fell(season, "{name} naps.")
    with pytest.raises(gm.RuleError, match=refusal):
        season.retell(number_of(season, "B"), words)


def test_a_line_goes_with_the_draw_that_is_overruled(season):
    hurt(season, {"B": MILD})
    season.retell(1, "{name} slips.")
    season.overrule("The stream was down")
    with pytest.raises(gm.RuleError, match="no longer in the story"):
        season.retell(1)
    season.spin_injury("C", MILD)
    assert "slips" not in season.recap()


def test_the_story_can_be_turned_off_and_on_again(season):
    line = fell(season, "{name} naps.").story
    season.switch_story(False)
    assert line not in season.recap() + season.caption() + season.review_html()
    assert "The cannon fires for B." in season.recap()
    with pytest.raises(gm.RuleError, match="story is off"):
        season.retell(1)
    season.switch_story(True)
    for text in season.recap(), season.caption(), season.review_html(), season.status_message("B"):
        assert line in text


def test_the_recap_tells_one_day_and_no_private_reason(season):
    assert season.recap() == "Day 1\n\nAll is quiet.\n\n8 tributes remain."
    season.withdraw("A", "A private matter")
    season.fight(["B", "C", "D", "E", "F"], "G", "heads")
    next_day(season)
    season.revive("A", "A vote")
    first, second = season.recap(1), season.recap(2)
    assert "B, C, D and 2 others" in first
    assert first.endswith("🚪 A has left the Games.\n\n5 tributes remain.")
    assert second.endswith("A is back in the Games.\n\n6 tributes remain.")
    season.crown("Enough")
    assert season.tales()[-1].fact.endswith("share the victory!")
    assert f"{season.tales()[-1].fact} {season.tales()[-1].line}" in season.recap()


def test_a_line_reaches_the_stage_with_its_result_and_the_day_ends_with_the_recap(
    games, season, clock
):
    season.bring_lines(b"{name} naps.")
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("C")
    clock[0] += 1
    games.broadcast.put_on_air(season.name)
    season.bring_lines(b"{name} yawns.")
    season.spin_death("B")
    clock[0] += 6.9
    assert "yawns" not in json.dumps(games.broadcast.view()) + season.revealed().recap()
    clock[0] += 0.2
    view = games.broadcast.view()
    assert view["scene"]["story"] == view["season"]["tributes"][1]["left"]["story"] == "B yawns."
    clock[0] += 12
    assert [row["words"] for row in games.broadcast.view()["scene"]["rows"]][1:] == [
        "C naps.",
        "B yawns.",
    ]


def test_a_parachute_has_a_line_only_for_a_real_gift_and_never_says_what_it_is(season):
    def parachute(name):
        season.show("parachute", name)
        return on_stage(season._journal).view["scene"]["story"]

    before = season.recap(), season.caption()
    season.give("B", "burn balm")
    lines = [parachute("B") for _ in our_lines()["gift"]]
    assert len(set(lines)) == len(lines)
    assert all("B" in line and "balm" not in line for line in lines)
    assert (parachute("C"), season.recap(), season.caption()) == ("", *before)


def test_a_format_1_season_gets_the_same_lines_from_its_file_and_from_its_export(games, tmp_path):
    def lines(season):
        return [each.left.story for each in season.tributes() if each.left]

    with gm.open(shutil.copy(PROMISES / "format-1.sqlite", tmp_path)) as older:
        from_the_file = lines(older.season("Everything"))
    assert from_the_file == lines(games.import_season(PROMISES / "format-1.json"))
    assert sum(map(bool, from_the_file)) >= 2


def test_the_days_that_format_1_played_get_no_invented_killer(new):
    season = new(24, seed=1)
    while not season.victor:
        getattr(season, season.next_step.action)()
    created, *rest = (
        replace(each, events=tuple(e for e in each.events if not isinstance(e, ev.Told)))
        for each in season.__log__()[0]
    )
    stored = replace(created.events[0], invent_killers=True), *created.events[1:]
    story = replay(with_lines([replace(created, events=stored), *rest])).story
    assert story.invents_killers
    assert len(story.tales) == len(season._state.story.tales)
    assert not [each for each in story.tales.values() if "{killer}" in each.words]


@pytest.mark.parametrize(
    ("file", "refusal"),
    [
        (b"{name} naps.\n\n# A note\n{nam} naps.", "Line 4: {nam} is not a placeholder here"),
        (b"{name} meets {zzz}.", "Line 1: .* Use {name}, {they}"),
        (b"{name} meets {name.__class__}.", "Line 1: {name.__class__} is not"),
        (b"[wound]\r\n{killer} hits {name}.", "Line 2: {killer} is not a placeholder here"),
        (b"[brawl]\n{winners} {wins/win}.", "Line 2: {wins/win} is not"),
        (b"{name naps.", "Line 1: A curly bracket has no partner"),
        (b"Somebody naps.", r"Line 1: It does not say who. Add \{name\}"),
        (b"{name} drops the {weapon}.", "Line 1: The {weapon} is the killer's"),
        (b"{killer} and {ally} find {name}.", "Line 1: It has both"),
        (b"{name} " + b"z" * 300, "Line 1: It has 307 characters"),
        (b"{name} naps.\n[picnic]", r"Line 2: \[picnic\] is not a heading"),
        (b"x\n" * 8, "Line 5: .* a fault in 3 more lines"),
        (b"# Only a note", "has no lines"),
        (b"{name} naps.\n" * 2001, "over 2,000 lines"),
        (b"%PDF-1.7", "This is a PDF.*plain text"),
    ],
    ids=lambda each: str(each)[:25],
)
def test_a_bad_file_is_refused_with_its_line_number_and_loses_nothing(season, file, refusal):
    season.bring_lines(b"{name} dozes.")
    with pytest.raises(gm.InputError, match=refusal):
        season.bring_lines(file)
    assert season._state.story.own == {"death": ("{name} dozes.",)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(season, encoding):
    written = "[ Deaths ]\r\n\r\n  {Name} can’t find the café. \r\n[injuries]\r\n{name} rests.\r\n"
    season.bring_lines(written.encode(encoding))
    hurt(season)
    kill(season, "B", "C")
    assert season.tribute("B").left.story == "B can’t find the café."
