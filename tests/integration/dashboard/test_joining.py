"""The sign-up page and an applicant's link, on the real site."""

import re
from urllib.parse import urlencode

import pytest

import gamemaker as gm
from gamemaker.services import joining
from gamemaker_dashboard.web.site import join
from gamemaker_dashboard.web.site.join_pages import field_of
from tests.panel import eventually
from tests.served import Site
from tests.unit.look.pictures import cut_out

HOSTILE = "<img src=x onerror=alert(1)>\"'"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site") / "games.db") as running:
        yield running


@pytest.fixture
def season(site):
    for name in site.games.seasons:
        site.games.delete_season(name)
    season = site.games.new_season("Games")
    season.open_sign_ups(["Why?"])
    return season


def token_of(site):
    return re.search(r'name="token" value="(\w+)"', site.ask("/join").text)[1]


def send(site, network="127.0.0.1", **typed):
    return site.ask("/join", "POST", urlencode(typed), X_Forwarded_For=network)


def link(site, **typed):
    return send(site, **typed).getheader("location")


def test_the_form_is_there_only_while_open_and_the_front_page_leads_to_it(site, season):
    assert "form-action 'self'" in site.ask("/join").getheader("content-security-policy")
    eventually(lambda: '"sign_ups":"Games"' in site.ask("/state").text)
    season.close_sign_ups()
    assert (site.ask("/join").status, send(site, name="Rue").status) == (404, 404)
    eventually(lambda: "sign_ups" not in site.ask("/state").text)
    assert season.applicants() == []


def test_sending_twice_makes_one_entry_and_going_back_for_a_friend_makes_two(site, season):
    typed = {"token": token_of(site), "name": "Rue", "district": "11", field_of("Why?"): "A\r\nB"}
    assert link(site, **typed) == link(site, **typed) != link(site, **typed | {"name": "Cato"})
    assert [(a.name, a.district, a.notes) for a in season.applicants()] == [
        *[("Rue", "11", "Why? A B"), ("Cato", "11", "Why? A B")]
    ]


def test_nothing_tells_whether_a_handle_is_taken_or_who_has_applied(site, season):
    season.add_tributes([{"name": "Kat", "handle": "@playing"}])
    season.sign_up("Earlier", handle="@waiting", notes="Private words")
    pages = {site.ask(link(site, name="Rue", handle=h)).text for h in ("playing", "waiting", "new")}
    assert len(pages) == 1
    shown = "".join([*pages, *(site.ask(each).text for each in ("/", "/join", "/state"))])
    assert not re.search("Earlier|@waiting|Private words", shown)


def test_a_refusal_keeps_what_was_typed_and_all_of_it_stays_text(site, season):
    season.rename(HOSTILE)
    season.open_sign_ups([HOSTILE])
    unnamed = send(site, handle=HOSTILE, **{field_of(HOSTILE): f"</textarea>{HOSTILE}"})
    reworded = send(site, name=HOSTILE, **{field_of("Why?"): "Glory"})
    assert "The name is missing" in unnamed.text
    assert "changed the questions" in reworded.text
    assert send(site, name="x" * join.LARGEST_BODY).status == 413
    assert season.applicants() == []
    for page in (unnamed, reworded, site.ask(link(site, name=HOSTILE))):
        assert "<img src=x" not in page.text
        assert page.text.count("&lt;img src=x") >= 3


def test_the_page_wears_the_seasons_look_off_air(site, season):
    season.set_look(logo=cut_out("gold"))
    logo = re.search(r'<img src="(/join/\w+\.webp)"', site.ask("/join").text)[1]
    assert site.ask(logo).getheader("content-type") == "image/webp"


def test_a_link_tells_nothing_until_the_stage_has_and_is_then_the_players(site, season):
    # Enough for a show that outlasts the test.
    entries = [joining.entry("", [f"Name{n}x", "", "", ""], {}) for n in range(49)]
    with season.together():
        for each in entries:
            joining.join(season.journal, each)
    links = {each.name: f"/p/{each.link}" for each in entries}
    site.games.broadcast.put_on_air(season.name)
    reaped = season.reap(48)

    def answers(name):
        ends = ("/state", "/stage", "/app.webmanifest", "/deadlines.ics", "/portrait")
        asked = [site.ask(links[name] + each) for each in ("", *ends)]
        asked.append(site.ask(f"{links[name]}/orders", "POST", "{}"))
        return tuple((each.status, each.text.replace(name, "")) for each in asked)

    (left,) = links.keys() - reaped
    assert answers(reaped[0]) == answers(left)
    assert site.ask(links[left]).getheader("standing") == "drawing"
    assert 'id="screen"' in site.ask(links[left]).text
    season.skip_ahead()
    assert site.ask(links[left]).getheader("standing") == "reserve"
    assert site.ask(links[reaped[0]]).getheader("standing") is None
    assert reaped[0] in site.ask(f"{links[reaped[0]]}/state").text
    season.remove_tribute(reaped[0])
    assert site.ask(links[reaped[0]]).getheader("standing") == "reserve"
    season.decline(left)
    season.reap(48)
    season.skip_ahead()
    assert reaped[0] in site.ask(f"{links[reaped[0]]}/state").text


def test_an_overruled_reaping_leaves_each_link_an_applicants(site, season):
    own = [link(site, name=name) for name in ("Rue", "Cato")]
    season.reap(2)
    assert site.ask(f"{own[0]}/state").status == 200
    season.overrule("Too early")
    assert site.ask(own[0]).getheader("standing") == "entered"


def test_one_networks_flood_is_cut_short_and_locks_nobody_else_out(site, season):
    sent = [send(site, "8.8.8.8, 2600::1", name=f"Flood {n}") for n in range(join.AT_ONCE)]
    assert {each.status for each in sent} == {303}
    assert send(site, "8.8.4.4, 2600::2, 10.0.0.1", name="More").status == 429
    assert send(site, "2600:0:0:1::1", name="Honest").status == 303
    assert len(season.applicants()) == join.AT_ONCE + 1


def test_a_full_form_leaves_the_host_room_and_an_erasure_opens_it_again(games, monkeypatch):
    monkeypatch.setattr(joining, "MOST_JOINING", 1)
    season = games.new_season("Games")
    season.open_sign_ups()
    first, second = (joining.entry("", [name, "", "", ""], {}) for name in ("Rue", "Cato"))
    joining.join(season.journal, first)
    with pytest.raises(gm.RuleError, match="full"):
        joining.join(season.journal, second)
    season.sign_up("By the host")
    season.erase_player("Rue")
    joining.join(season.journal, second)
    assert [each.name for each in season.applicants()] == ["By the host", "Cato"]


def test_only_an_earlier_seasons_links_lead_to_the_open_form(site, season):
    season.add_tributes([{"name": "Kat"}])
    applicant, stage = link(site, name="Rue"), f"/p/{season.invite('Kat')}/stage"
    assert "sign_ups" not in site.ask(stage).text
    later = site.games.new_season("Next", [{"name": "Cato"}])
    later.open_sign_ups()
    assert '"sign_ups":"Next"' in site.ask(stage).text
    assert 'href="/join"' in site.ask(applicant).text
    season.open_sign_ups()
    assert '"scene"' in (shown := site.ask(f"/p/{later.invite('Cato')}/stage").text)
    assert "sign_ups" not in shown


def test_a_player_who_is_removed_once_day_one_is_undone_is_an_applicant_again(site, season):
    own = link(site, name="Rue")
    season.sign_up("Cato")
    season.reap(2)
    season.roll_scores()
    season.start_day()
    assert site.ask(f"{own}/state").status == 200
    season.undo()
    season.remove_tribute("Rue")
    assert site.ask(f"{own}/state").status == 404
    assert site.ask(own).getheader("standing") == "reserve"
