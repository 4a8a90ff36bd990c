"""Sign-ups on the Tributes page."""

import pytest

from gamemaker.services.joining import standings
from tests.unit.look.pictures import cut_out
from tests.unit.players.test_sign_ups import join, statuses


def titles(page):
    return [each.label for each in page.app.tabs]


def test_the_tabs_keep_their_places_and_sign_ups_opens_while_in_use(games, tab):
    season = games.new_season("Games")
    page = tab("tributes")
    assert titles(page) == ["Roster", "Sign-ups"]
    page.open("Sign-ups").press("Open sign-ups")
    assert (season.sign_ups_open, titles(page)) == (True, ["Roster", "Sign-ups"])
    assert "sign-up page is open" in tab("tributes").text
    page.fill("text_input", "Question 2", "Why?").press("Save the questions")
    assert games.store.preferences.get(season.id).sign_up_questions == ("Why?",)


def test_a_form_is_previewed_as_text_before_it_is_added(games, tab):
    season = games.new_season("Games")
    page = tab("tributes").open("Sign-ups")
    page.fill("text_area", "Paste the replies", "Name\tWhy?\n<b>Rue\t<i>Glory\n\tNo name").run()
    assert all(each in page.text for each in ("&lt;b&gt;Rue", "&lt;i&gt;Glory", "Row 3 was left"))
    assert season.applicants() == []
    assert "1 applicant" in page.press("Add 1 applicant").text


def test_a_duplicate_is_flagged_and_settled_in_one_press(games, tab):
    season = games.new_season("Games")
    season.open_sign_ups()
    join(season, "Prank", "@rue"), join(season, "Rue", "@rue")
    page = tab("tributes")
    assert "@rue signed up earlier, as Prank" in page.text
    page.press("Keep this one instead")
    assert statuses(season) == {"Prank": "declined", "Rue": "waiting"}
    page.fill("multiselect", "Applicants", [season.applicants()[0].id]).run().press("Erase")
    page.press("Erase for good")
    assert statuses(season) == {"Rue": "waiting"}


def test_after_day_one_the_roster_says_how_to_bring_a_player_in(season, tab):
    page = tab("tributes").open("Add or remove a tribute")
    assert "as a substitute" in page.text
    assert "Sign-ups" not in titles(page)
    page.press("Keep a waiting list").open("Sign-ups").press("Open sign-ups")
    assert season.sign_ups_open


def test_returning_players_are_settled_in_one_press_unless_two_claim_a_handle(games, tab):
    old = games.new_season("Old", [{"name": n, "handle": f"@{n}"} for n in ("Rue", "Kat", "Cato")])
    old.set_portrait("Rue", cut_out("gold"))
    season = games.new_season("Games", like="Old")
    games.delete_season("Old")
    season.open_sign_ups()
    for name, handle in {"Ruby": "rue", "Kit": "kat", "One": "cato", "Two": "cato"}.items():
        join(season, name, handle)
    tab("tributes").press("Use their new entries")
    free = {a.name: a for a in season.applicants() if a.status == "waiting" and not a.clash}
    assert free.keys() == {"Ruby", "Kit", "Cato"}
    assert free["Ruby"].portrait_id


def test_a_returning_player_comes_before_the_reaping_and_can_get_their_link_after_it(games, tab):
    games.new_season("Old", [{"name": f"T{n}", "handle": f"@t{n}"} for n in range(24)])
    season = games.new_season("Games", like="Old")
    games.delete_season("Old")
    season.open_sign_ups()
    join(season, "Again", "t3")
    (key,) = (link for *_, link in games.store.applicants.all_links())
    page = tab("tributes")
    assert page.gold() == ["Use their new entries"]
    season.reap(24)
    season.skip_ahead()
    made_at_the_reaping = season.invitations["T3"]
    page.run().open("Sign-ups").press("It is theirs")
    assert season.invitations["T3"] == key
    held = [link for *_, link in games.store.applicants.all_links()]
    assert (held.count(key), made_at_the_reaping in held) == (1, False)
    assert key not in standings(season.journal)
    assert "⚠" not in page.text


@pytest.mark.parametrize(
    ("title", "box"), [("Sign-ups", "Paste the replies"), ("Roster", "Type or paste tributes")]
)
def test_a_paste_with_nothing_new_is_not_unsaved(games, tab, title, box):
    season = games.new_season("Games")
    season.import_sign_ups(b"Rue\nCato")
    page = tab("tributes")
    if title == "Roster":
        season.add_tributes(b"Rue\nCato")
        page.run().open(title).open("Add or remove a tribute")
    for pasted, is_new in [("Rue\nCato", False), ("Rue\nCato\nClove", True)]:
        text = page.fill("text_area", box, pasted).run().text
        assert ("Unsaved" in text, "Still to save" in text) == (is_new, is_new)


@pytest.mark.parametrize("name", [None, "Latey"])
def test_a_co_hosts_substitute_is_never_replaced_by_a_stale_form(season, tab, name):
    page = tab("tributes").fill("selectbox", "A dispute or a substitute", 1).run()
    page.fill("text_input", "The new player's handle", "@second").run()
    season.substitute("A", name=name, handle="@first")
    page.press("Substitute")
    assert season.handles == {name or "A": "@first"}
    assert name or "has just been replaced" in page.text
