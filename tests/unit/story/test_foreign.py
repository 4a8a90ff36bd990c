"""Lines written for other simulators."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.arena import events as ev
from gamemaker.arena.story.foreign import translated
from tests.arena import hurt, kill
from tests.unit.story.test_telling import fell, number_of

CLASSIC = "(Player1) hurts (himself/herself1). (He/She1) drops (his/her1) hat. Pity (him/her1)."
FIVE_GENDERS = (
    "(Player1) hurts [typeD1]. [TypeA1] drops (his/her/their/its/their1) hat. Pity [typeB1]."
)
IN_BRACES = "{name} hurts {himself/herself}. {He/She} drops {his/her} hat. Pity {him/her}."


@pytest.mark.parametrize("line", [CLASSIC, FIVE_GENDERS, IN_BRACES])
@pytest.mark.parametrize(
    ("pronouns", "story"),
    [
        ("she/her", "B hurts herself. She drops her hat. Pity her."),
        ("he/him", "B hurts himself. He drops his hat. Pity him."),
        ("they/them", "B hurts themself. B drops their hat. Pity them."),
    ],
)
def test_brantsteeles_placeholders_are_read_and_the_verb_agrees(season, line, pronouns, story):
    assert fell(season, line, pronouns=pronouns).story == story


def test_with_both_verbs_he_or_she_can_be_they(season):
    assert fell(season, "(Player1) slips. (He/She1) {is/are} lost.").story.endswith(
        "They are lost."
    )


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("(Player1) stabs (Player2).", r"\(Player2\) is .* \{name\} for who falls, and \{killer\}"),
        ("{name} hugs (player 3).", r"\(player 3\) is another simulator's"),
        ("{name} drops (his/her2) hat.", r"\(his/her2\) is"),
        ("{name} sees [TypeA2].", r"\[TypeA2\] is"),
        ("{name} joins (Player1+2).", r"\(Player1\+2\) is"),
        ("{name} and (Player#) nap.", r"\(Player#\) is"),
        ("{name} buries (Deaths1).", r"\(Deaths1\) is"),
        ("%0 trips %1.", "%0 is"),
        ("{name} drops %G0 hat.", "%G0 is"),
        ("<name> naps.", "<name> is"),
        ("{name} (is/is/are1) lost.", r"Give a verb as \{is/are\}"),
        ("[fight]\n(Player1) trips (Player2).", r"\{name\} for who wins, and \{loser\}"),
        ("[wound]\n(Player1) trips (Player2).", r"can name only \{name\}"),
    ],
)
def test_any_other_placeholder_is_refused_with_its_cure(season, line, cure):
    with pytest.raises(gm.InputError, match=rf"^Line \d: .*{cure}"):
        season.bring_lines(line.encode())


def test_ordinary_brackets_and_signs_are_text(season):
    words = "(District 12) (D12) (and/or) (24/7) [sic] is 100% the #1 fan of 50%5"
    assert fell(season, "{name} " + words).story == f"B {words}"


def test_the_hosts_words_for_one_tale_are_read_in_the_same_way(season):
    fell(season, "{name} naps.", pronouns="she/her")
    season.retell(number := number_of(season, "B"), "(Player1) loses (his/her1) way.")
    with pytest.raises(gm.RuleError, match=r"\(Player2\) is another simulator's"):
        season.retell(number, "(Player2) trips (Player1).")
    assert season.tribute("B").left.story == "B loses her way."


def test_a_stored_file_has_such_lines_read_or_passed_over(season):
    stored = {"death": ("{name} bites (Player2).", "{name} loses (his/her1) way.")}
    season._journal.command(lambda _: [ev.LinesBrought(stored)])
    hurt(season)
    kill(season, "B", "C")
    assert season.tribute("B").left.story == "B loses their way."
    assert "bites" not in season.recap()


def test_one_that_was_told_as_it_stood_is_untrue_even_if_no_other_line_fits(season):
    season.wound("B", "mild", "A fall")
    told = ev.Told(1, 1, "wound", (2,), "{name} bites (Player2).", severity="mild")
    season._journal.command(lambda _: [ev.Retold(told)])
    assert list(map(str, season.untrue_lines())) == [
        "A line of Day 1 is untrue: “B bites (Player2).” "
        "(Player2) is another simulator's placeholder. Write another."
    ]


PIECES = [
    "(Player1)",
    "(He/She1)",
    "[typeA1]",
    "{he/she}",
    "{is/are}",
    "(",
    ")",
    "{",
    "}",
    "/",
    " ",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_a_line_that_has_been_read_reads_the_same_again(line):
    assert translated(translated(line)) == translated(line)
