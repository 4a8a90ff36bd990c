"""Applicants are private details: outside the log, in nothing public, and erasable."""

import json
import random

import pytest

import gamemaker as gm
from gamemaker.files.pictures import portrait
from gamemaker.host import applicants, invitations
from gamemaker.host.games_file import open_as_host
from gamemaker.services import erasure, joining, sign_ups
from tests.arena import hurt, next_day
from tests.integration.safety import harm
from tests.integration.safety.test_erasure import files_holding
from tests.posts import every_set
from tests.unit.look.pictures import cut_out, plain

FORM = b"Name,Handle,Why?\nRue Secret,@rue_secret,A secret reason\nCato,@cato,Glory"


@pytest.fixture
def season(games):
    return games.new_season("Games", seed=1)


@pytest.fixture
def on_disk(tmp_path):
    with open_as_host(tmp_path / "games.db") as games:
        yield games


def join(season, name, handle="", token="token"):
    new = joining.entry(token, [name, handle, "", ""], {})
    applicants.join(season.journal, new, "https://games.example.org")
    return new.link


def statuses(season):
    return {each.label: each.status for each in season.applicants()}


def test_a_hosts_second_sign_up_under_a_handle_replaces_the_first(season):
    season.sign_up("Rue", handle="@rue", notes="Old")
    season.sign_up("Ruby", handle="RUE", pronouns="she/her", district="D11", notes="New\n\n lines")
    (only,) = season.applicants()
    assert (only.name, only.district, only.notes) == ("Ruby", "11", "New\nlines")
    assert season.revision == 1


def test_namesakes_are_both_kept_and_a_bare_name_means_neither(season):
    season.sign_up("Rue", handle="@one")
    season.sign_up("rue")
    with pytest.raises(gm.RuleError, match=r"“Rue \(@one\)” or “rue #1”"):
        season.decline("Rue")
    season.decline("@one")
    assert statuses(season) == {"Rue (@one)": "declined", "rue #1": "waiting"}
    season.undecline("Rue (@one)")
    assert set(statuses(season).values()) == {"waiting"}


def test_refusals_name_their_cure(season):
    season.add_tributes([{"name": "Kat", "handle": "@kat"}])
    season.sign_up("Cato")
    season.reap(2)
    for call, cure in [
        (lambda: season.sign_up("Rue", handle="kat"), "already plays Kat. Check the handle"),
        (lambda: season.sign_up(" "), "name is missing"),
        (lambda: season.sign_up("Rue", notes="x" * 20_001), "Shorten them"),
        (lambda: season.decline("Cato"), "Remove their tribute"),
        (lambda: season.decline("Catto"), "Did you mean Cato"),
        (lambda: season.open_sign_ups(list("abcd")), "at most 3 questions"),
    ]:
        with pytest.raises(gm.RuleError, match=cure):
            call()
    assert (statuses(season), season.sign_ups_open) == ({"Cato": "reaped"}, False)


def test_a_public_entry_under_a_taken_handle_waits_out_of_the_draw_for_the_host(season):
    season.open_sign_ups()
    assert (
        join(season, "Prank", "@rue") == join(season, "Prank", "@rue") != join(season, "Rue", "rue")
    )
    second = season.applicants()[1]
    assert (second.status, second.clash) == ("waiting", "rue signed up earlier, as Prank")
    assert [each.name for each in sign_ups.waiting(season.journal)] == ["Prank"]
    applicants.keep_only(season.journal, second)
    assert [each.name for each in sign_ups.waiting(season.journal)] == ["Rue"]


def test_a_hosts_file_never_leaves_a_stranger_with_the_link_to_anothers_entry(season):
    season.open_sign_ups()
    join(season, "Prank", "@rue_secret")
    own = join(season, "Cato", "@cato")
    season.import_sign_ups(FORM)
    assert list(joining.standings(season.journal)) == [own]


def test_the_reaping_closes_the_form_and_one_opened_later_lasts_until_the_victor(games, season):
    assert not season.sign_ups_open
    season.open_sign_ups()
    join(season, "Rue"), join(season, "Cato")
    season.reap(2)
    with pytest.raises(gm.RuleError, match="closed"):
        join(season, "Late")
    season.open_sign_ups()
    season.roll_scores()
    season.start_day()
    late = join(season, "Late")
    assert joining.standings(season.journal)[late][1] == "reserve"
    season.withdraw("Cato")
    assert (season.sign_ups_open, joining.standings(season.journal)[late][1]) == (False, "over")


def test_day_one_or_another_seasons_form_closes_it(games, new):
    first, second = new(start=False), new(start=False)
    first.open_sign_ups()
    second.open_sign_ups()
    first.close_sign_ups()
    assert (first.sign_ups_open, second.sign_ups_open) == (False, True)
    second.start_day()
    assert not second.sign_ups_open


def test_everyone_reaped_has_a_link_and_only_those_from_a_file_need_it_sent(season):
    season.open_sign_ups()
    key = join(season, "Clove")
    season.import_sign_ups(FORM)
    season.reap(3)
    links = invitations.links(season.journal, "https://games.example.org")
    assert {e.tribute: e.status for e in links} == {
        "Clove": "out",
        "Cato": "new",
        "Rue Secret": "new",
    }
    assert season.invitations["Clove"] == key


def test_a_removed_tribute_waits_again_and_a_replaced_link_stays_dead(season):
    season.open_sign_ups()
    leaked, _ = join(season, "Rue"), join(season, "Cato")
    season.reap(2)
    fresh = season.invite("Rue")
    season.remove_tribute("Rue")
    assert (statuses(season)["Rue"], [*joining.standings(season.journal)]) == ("waiting", [fresh])
    season.reap(2)
    assert season.invitations["Rue"] == fresh != leaked
    assert len(season.journal.store.profiles.all_links()) == 2


def test_an_export_keeps_applicants_but_no_link_and_opens_no_form(games, season, tmp_path):
    season.open_sign_ups(["Why?"])
    key = join(season, "Clove")
    season.import_sign_ups(FORM)
    sign_ups.add(season.journal, "Face", portrait=portrait(cut_out("gold")))
    season.decline("Cato")
    season.reap(2)
    season.export(path := tmp_path / "season.json")
    copy = games.import_season(path, "Copy")
    copy.import_sign_ups(FORM)
    assert copy.applicants() == season.applicants()
    assert sign_ups.waiting(copy.journal) == sign_ups.waiting(season.journal)
    assert key not in path.read_text("utf-8")
    assert (copy.sign_ups_open, joining.questions(copy.journal)) == (False, ("Why?",))
    path.write_text(path.read_text("utf-8").replace("Glory", "Gold"), "utf-8")
    with pytest.raises(gm.InputError, match="applicant 3"):
        games.import_season(path, "Changed")


@pytest.mark.parametrize("who", ["Rue Secret", "rue_secret"])
@pytest.mark.parametrize("reaped", [False, True])
def test_an_erased_applicant_leaves_every_file_and_never_returns(on_disk, tmp_path, who, reaped):
    season, other = on_disk.new_season("Games"), on_disk.new_season("Other")
    season.import_sign_ups(FORM)
    other.sign_up("Alias", handle="@Rue_Secret", notes="A secret reason")
    if reaped:
        season.reap(2)
    on_disk.backup()
    (away := tmp_path / "away").mkdir()
    on_disk.backup(away / "copy.db")
    season.export(away / "season.json")
    assert season.erase_player(who) == []
    on_disk.restore(away / "copy.db", "Games")
    copy = on_disk.import_season(away / "season.json", "Copy")
    season.import_sign_ups(FORM)
    assert [list(statuses(each)) for each in (season, other, copy)] == [["Cato"], [], ["Cato"]]
    # A tribute's name is public, and stays.
    for words in ["rue_secret", "Rue_Secret", "secret reason", *([] if reaped else ["Rue Secret"])]:
        assert {each.parent for each in files_holding(words, tmp_path)} <= {away}


def test_a_replaced_player_and_their_substitute_are_erased_apart(games, season):
    other = games.new_season("Other")
    other.sign_up("Alias", handle="@rue_secret")
    season.import_sign_ups(FORM)
    season.reap(2)
    season.sign_up("Late", notes="No handle")
    season.substitute("Rue Secret", name="Rue", applicant="Late")
    season.erase_player("Rue", player=1)
    assert (statuses(season), statuses(other)) == ({"Cato": "reaped", "Late": "reaped"}, {})
    season.erase_player("Rue")
    assert statuses(season) == {"Cato": "reaped"}


def test_erasing_a_prank_leaves_the_handles_owner(season):
    season.add_tributes([{"name": "Kat", "handle": "@kat"}])
    season.open_sign_ups()
    join(season, "Prank", "@kat"), join(season, "Early prank", "@rue"), join(season, "Rue", "@rue")
    season.erase_player("Prank")
    erasure.erase_applicants(season.journal, [season.applicants()[0].id])
    assert (season.handles, statuses(season)) == ({"Kat": "@kat"}, {"Rue": "waiting"})


def test_a_restore_keeps_later_applicants_and_lets_the_reaped_wait_with_their_links(on_disk):
    season = on_disk.new_season("Games")
    season.open_sign_ups()
    keys = [join(season, "Rue")]
    backup = on_disk.backup()
    keys.append(join(season, "Cato"))
    season.reap(2)
    season.set_portrait("Rue", plain("red"))
    on_disk.restore(backup, "Games")
    assert [bool(each.portrait_id) for each in season.applicants()] == [True, False]
    assert statuses(season) == {"Rue": "waiting", "Cato": "waiting"}
    assert list(joining.standings(season.journal)) == keys


def test_a_deleted_season_takes_its_applicants_and_a_backup_brings_them_back(on_disk):
    on_disk.new_season("Games").import_sign_ups(FORM)
    on_disk.delete_season("Games")
    assert harm.run_sql(on_disk.path, "SELECT * FROM applicant") == []
    assert len(on_disk.restore(on_disk.backups[0].path, "Games").applicants()) == 2


@pytest.mark.parametrize(("page", "links"), [("applicant", 0), ("setting", 1)])
def test_mending_a_file_keeps_the_applicants(on_disk, page, links):
    season = on_disk.new_season("Games")
    season.open_sign_ups()
    join(season, "Rue")
    on_disk.backup()
    on_disk.close()
    harm.wipe_first_page_of(on_disk.path, page)
    said = gm.recover(on_disk.path)
    with open_as_host(on_disk.path) as games:
        assert statuses(games.season("Games")) == {"Rue": "waiting"}
        assert len(games.store.applicants.all_links()) == links
    assert any("sign-ups" in each for each in said) == (not links)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_private_is_in_anything_public(games, tmp_path, seed):
    chance = random.Random(seed)
    season = games.new_season("Games", seed=seed)
    games.broadcast.put_on_air("Games")
    for number in range(8):
        handle, notes = f"@h{chance.getrandbits(60)}", f"n{chance.getrandbits(60)}"
        season.sign_up(f"Name{number}x", handle, "", chance.randint(1, 12), notes)
    season.decline("Name0x")
    seen = []

    def look():
        season.skip_ahead()
        views = [games.broadcast.view(), *(season.player(each).view() for each in season.living)]
        words = season.caption(), season.rules_text(), season.recap(), *map(str, season.history())
        seen.extend([json.dumps(views), *words, json.dumps(every_set(season))])

    for step in (lambda: season.reap(4), season.roll_scores, season.start_day):
        seen.append(json.dumps(games.broadcast.view()))
        step()
        seen.append(json.dumps(games.broadcast.view()))
        look()
    next_day(season)
    look()
    everyone, public = season.applicants(), " ".join(seen)
    private = [text for a in everyone for text in (a.handle[1:], a.notes, a.id)]
    private += [a.name for a in everyone if a.status != "reaped"] + [*season.invitations.values()]
    assert [each for each in private if each in public] == []
    assert all(each.name in public for each in everyone if each.status == "reaped")
    logged = repr(season.entries)
    assert not any(a.handle in logged or a.notes in logged for a in everyone)


@pytest.mark.parametrize(
    "back", [lambda s: s.overrule("A test"), lambda s: s.remove_tribute("Rue")]
)
def test_pictures_go_back_with_an_applicant_who_waits_again(games, season, back):
    season.import_sign_ups(b"Rue\nCato")
    season.reap(2)
    season.set_portrait("Rue", red := plain("red"))
    season.player("Rue").send_portrait(blue := plain("blue"))
    back(season)
    season.reap(2)
    public = games.store.profiles.portraits(season.id)
    assert public == {season.state.find("Rue").id: portrait(red)}
    assert season.sent_portraits == {"Rue": portrait(blue)}
    back(season)
    (id_,) = (each.id for each in season.applicants() if each.name == "Rue")
    season.erase_player("Rue")
    assert games.store.applicants.sent_portrait(season.id, id_) is None


@pytest.mark.parametrize(
    "address",
    [
        f"https://www.instagram.com/fan_5/?igsh={'a' * 80}",
        "Instagram.com/fan_5",
        "https://www.tiktok.com/@fan_5?lang=en",
        "x.com/fan_5/",
    ],
)
def test_a_profiles_address_becomes_its_handle_wherever_it_is_entered(games, address):
    table = f"Name,Instagram @\nRue,{address}".encode()
    a, b, c, d, e, f, g = (games.new_season(name) for name in "abcdefg")
    a.import_sign_ups(table)
    b.open_sign_ups()
    join(b, "Rue", address)
    assert [each.handle for s in (a, b) for each in s.applicants()] == ["@fan_5"] * 2
    c.add_tributes(table)
    d.add_tributes(f"Rue {address}\nCato".encode())
    e.add_tributes([{"name": "Rue", "handle": address}])
    f.add_tributes(b"Rue"), g.add_tributes(b"Rue")
    f.edit_tribute("Rue", handle=address)
    g.substitute("Rue", handle=address)
    assert [each.handles for each in (c, d, e, f, g)] == [{"Rue": "@fan_5"}] * 5


def test_the_address_of_a_post_names_nobody(season):
    season.sign_up("Rue", "instagram.com/p/abc")
    assert season.applicants()[0].handle == "instagram.com/p/abc"


def test_a_wish_for_no_real_district_is_only_a_note(season):
    season.import_sign_ups(b"Name,District\nRue,District 13\nCato,any\nClove,D2")
    assert [(each.district, each.notes) for each in season.applicants()] == [
        ("", "District wished for: District 13"),
        ("", "District wished for: any"),
        ("2", ""),
    ]


def test_the_week_before_the_games_is_backed_up(on_disk):
    season = on_disk.new_season("Games")
    season.import_sign_ups(FORM)
    season.reap(2)
    season.roll_scores()
    season.start_day()
    assert [each.reason for each in on_disk.backups[:2]] == ["start of day 1", "after the reaping"]
    with gm.open(on_disk.backups[1].path) as copy:
        assert copy.season("Games").handles == season.handles


@pytest.mark.parametrize("then", ["overruled", "restored", "removed as a substitute"])
def test_an_erased_applicant_who_once_played_leaves_no_details_there(on_disk, tmp_path, then):
    season = on_disk.new_season("Games")
    season.add_tributes([{"name": "Cato", "handle": "@cato"}])
    season.open_sign_ups()
    key, before = join(season, "Rue", "@rue_secret"), on_disk.backup()
    if then == "removed as a substitute":
        season.substitute("Cato", applicant="Rue")
        season.remove_tribute("Rue")
    else:
        season.reap(2)
        season.overrule("Too early") if then == "overruled" else on_disk.restore(before, "Games")
    assert erasure.erase_applicants(season.journal, [season.applicants()[0].id]) == []
    assert files_holding("rue_secret", tmp_path) == files_holding(key, tmp_path) == []
    assert files_holding("@cato", tmp_path)


def test_the_form_stays_open_until_the_audience_has_seen_the_victor(games, new):
    season = new(3)
    season.open_sign_ups()
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("C")
    games.broadcast.put_on_air(season.name)
    season.spin_death("B")
    assert (season.victor, season.sign_ups_open) == ("A", True)
    season.skip_ahead()
    assert not season.sign_ups_open


def test_a_reaping_that_draws_a_removed_tribute_again_tells_no_applicant_early(games, season):
    season.open_sign_ups()
    join(season, "Rue"), join(season, "Cato")
    season.reap(2)
    season.remove_tribute("Rue")
    games.broadcast.put_on_air(season.name)
    season.reap(2)
    assert [each for _, each in joining.standings(season.journal).values()] == ["drawing"]


def test_withdrawing_every_link_ends_that_of_a_tribute_whom_undo_brings_back(season):
    season.add_tributes(["Rue", "Cato"])
    season.invite("Rue")
    season.remove_tribute("Rue")
    invitations.withdraw_all(season.journal)
    season.undo()
    assert (season.living, season.invitations) == (["Rue", "Cato"], {})
