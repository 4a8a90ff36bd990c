"""The way from sign-ups to Day 1, in the panel."""

import re

import pytest

from gamemaker_dashboard.panel.navigation import PAGES
from tests.arena import roster


@pytest.fixture
def signed_up(games):
    season = games.new_season("Games", seed=1)
    for n in range(30):
        season.sign_up(f"Zyx{n:02}", f"@handle{n}")
    return season


def test_the_gold_button_leads_from_sign_ups_to_day_one(signed_up, tab):
    page = tab("today")
    assert "30 applicants are waiting" in page.text
    assert (
        tab("today").press("Announce it").find("selectbox", "Posts for").value == "The announcement"
    )
    assert page.gold() == ["Go to Sign-ups"]
    assert page.press("Go to Sign-ups").gold() == ["Hold the reaping"]
    assert "<h1>Spin" in page.press("Hold the reaping").text
    assert tab("spin").press("Skip ahead").gold() == tab("today").gold() == ["Give the scores"]
    assert tab("tributes").press("Roll the scores").gold() == ["Start Day 1"]
    assert tab("today").gold() == ["Start Day 1"]


def test_no_page_names_anyone_while_the_reaping_is_on_stage(games, signed_up, tab, clock):
    games.season("Games", paced=True).reap(24)
    for name in PAGES:
        page = tab(name)
        sent = re.findall(r"Zyx\d+", " ".join(str(getattr(each, "proto", "")) for each in page.app))
        # The stage has the first district, ready for its turn.
        assert ("Zyx" in page.text, len(sent)) == (False, 2 * (name == "spin")), name


def test_a_co_hosts_press_draws_nothing_more(signed_up, tab):
    theirs = tab("tributes").fill("number_input", "Tributes in all", 26).run()
    signed_up.reap(24)
    theirs.press("Hold the reaping")
    assert len(signed_up.living) == 24


def test_too_few_applicants_are_told_the_cure(signed_up, tab):
    page = tab("tributes").fill("number_input", "Tributes in all", 40).run()
    assert "Take more sign-ups, or reap a roster of 30." in page.press("Hold the reaping").text


def test_a_reaping_is_overruled_on_spin(signed_up, tab):
    signed_up.reap(24)
    page = tab("spin").open("Overrule or decide")
    assert page.find("selectbox", "Decision").options == ["Overrule a draw"]
    page.fill("selectbox", "Decision", "overrule").run()
    page.fill("text_input", "Public reason", "Too soon").run().press("Overrule in public")
    assert (signed_up.living, page.gold()) == ([], ["Go to Sign-ups"])
    assert "30 names are in the bowl" in page.text


def test_volunteers_need_no_reaping_and_a_full_roster_never_hears_of_one(signed_up, tab):
    signed_up.add_tributes(roster(3))
    page = tab("today")
    assert (page.gold(), page.find("button", "Start Day 1").disabled) == (["Go to Sign-ups"], False)
    signed_up.add_tributes(roster(24))
    assert page.run().gold() == ["Start Day 1"]
    assert "Sign-ups" not in [each.label for each in page.app.button]
