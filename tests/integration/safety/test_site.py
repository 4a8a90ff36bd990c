"""The site's guard and its sign-ins, against the product's own server on loopback."""

import json
import re
import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import gamemaker as gm
from gamemaker.files import scarce_memory, source
from gamemaker_dashboard.cli import main
from gamemaker_dashboard.server import passcode
from tests.arena import roster
from tests.panel import Panel, eventually, is_open
from tests.served import PUBLIC, UPGRADE, Site, ask, cookie_of, host_link
from tests.unit.files.oversized import picture_of

# Every route that the running server has under /host/, ours and Streamlit's, is written to a file.
LISTING_ITS_ROUTES = """
import gc, json
from starlette.applications import Starlette
from starlette.routing import Mount, WebSocketRoute
from gamemaker_dashboard.__main__ import main
from gamemaker_dashboard.panel.routes import ROUTES
from starlette.responses import JSONResponse
from starlette.routing import Route

def under(prefix, routes):
    for each in routes:
        if isinstance(each, Mount):
            yield prefix + each.path + "/any", False
            yield from under(prefix + each.path, each.routes)
        else:
            yield prefix + each.path, isinstance(each, WebSocketRoute)

def listing(request):
    apps = [each for each in gc.get_objects() if type(each) is Starlette]
    found = [r for app in apps for r in under("/host" * (app is request.app), app.routes)]
    return JSONResponse([each for each in found if each[0].startswith("/host/")])

ROUTES.append(Route("/_panel/routes", listing))
main()
"""
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


class Listing(Site):
    program = ("-c", LISTING_ITS_ROUTES)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Listing(tmp_path_factory.mktemp("site") / "games.db") as running:
        running.cookie = running.sign_in("Effie")
        running.season = running.games.new_season("Games", roster(4))
        running.key = running.season.invite("A")
        running.season.start_day()
        yield running


def test_every_route_and_method_under_host_is_refused_to_all_but_a_host_on_this_site(site):
    listed = json.loads(site.ask("/host/_panel/routes", Cookie=site.cookie).text)
    routes = {re.sub(r"\{[^}]*\}", "any", path): is_socket for path, is_socket in listed}
    assert {"/host/_panel/reports", "/host/_stcore/metrics", "/host/media/any"} < routes.keys()
    assert [path for path, is_socket in routes.items() if is_socket] == ["/host/_stcore/stream"]
    unused_link = site.sign_ins.make_link("Cinna", PUBLIC).rpartition("/")[2]
    not_hosts = (site.key, unused_link, site.sign_ins.all()[0].id, site.sign_ins.use_passcode(""))
    strangers = [
        ({}, 401),
        ({"Host": "localhost", "X_Real_IP": "127.0.0.1", "Gamemaker_Sign_In": not_hosts[2]}, 401),
        ({"Authorization": f"Bearer {site.key}"}, 401),
        *(({"Cookie": f"gamemaker-host={key}"}, 401) for key in not_hosts),
        ({"Cookie": site.cookie, "Origin": "https://other.example"}, 403),
        ({"Cookie": site.cookie, "Origin": PUBLIC.replace("https", "http")}, 403),
        ({"Cookie": site.cookie, "Origin": "null"}, 403),
        ({"Cookie": site.cookie, "Host": "other.example"}, 403),
    ]
    # Each route meets each kind of stranger, and each method, without trying every pair of them.
    for number, path in enumerate([*routes, "/host/", "/host//", "/host/../host/today"]):
        for turn, (headers, status) in enumerate(strangers):
            how = METHODS[(number + turn) % len(METHODS)]
            assert site.ask(path, how, **headers).status == status, (path, how, headers)
        for headers, status in ({}, 401), strangers[3], strangers[7]:
            assert {site.ask(path, how, **headers).status for how in METHODS} == {status}, path
            assert site.ask(path, **UPGRADE | headers).status == 403, path
    assert (
        site.ask("/host/_stcore/stream", Cookie=site.cookie, Origin=PUBLIC, **UPGRADE).status == 101
    )


@pytest.mark.parametrize(
    "path",
    [
        *["/_panel/version", "/_stcore/health", passcode.ENTER, "/assets/panel/grid.js", "/today"],
        *[
            "//host/",
            "/%68ost/",
            "/HOST/",
            "/p/../host/",
            "/assets/../host/",
            "/host%2f_panel/version",
        ],
    ],
)
def test_no_other_spelling_leads_to_the_panel(site, path):
    assert site.ask(path).status in (401, 404)


def test_a_link_survives_its_preview_and_then_works_once_for_a_guarded_cookie(site):
    link = site.sign_ins.make_link("<b>Cinna</b>", PUBLIC)
    for ending in "", "?igsh=1", ").":
        page = site.ask(link + ending)
        assert (page.status, page.getheader("set-cookie")) == (200, None)
    assert ("&lt;b&gt;Cinna" in page.text, "chat app" in page.text) == (True, True)
    assert page.getheader("referrer-policy") == "no-referrer"
    assert site.ask(link, "POST", Origin="https://other.example").status == 403
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: site.ask(link, "POST", Origin="null"), range(6)))
    (welcome,) = [each for each in answers if each.status != 404]
    assert (welcome.status, welcome.getheader("location")) == (303, "/host/")
    flags = set(welcome.getheader("set-cookie").lower().split("; "))
    assert {"httponly", "secure", "samesite=lax", "max-age=2592000"} < flags
    assert site.ask(link, Cookie=cookie_of(welcome)).getheader("location") == "/host/"
    assert site.ask("/host").getheader("location") == "/host/"


def test_wrong_guesses_never_lock_out_a_real_link_or_a_host(site):
    with ThreadPoolExecutor(50) as pool:
        guesses = pool.map(lambda n: site.ask(f"/h/{n:040x}", "POST").status, range(300))
        assert set(guesses) == {404}
    assert site.ask("/host/", Cookie=site.sign_in("Haymitch")).status == 200


def test_the_panel_cannot_be_framed_or_cached_and_sets_no_cookie_of_its_own(site):
    script = re.search(r"static/js/index[^\"]+", site.ask("/host/", Cookie=site.cookie).text)[0]
    for path in "", "today", "_stcore/health", "_panel/version", script:
        answer = site.ask(f"/host/{path}", Cookie=site.cookie)
        assert (answer.status, answer.getheader("set-cookie")) == (200, None)
        assert answer.getheader("content-security-policy") == "frame-ancestors 'none'"
        assert re.match("private(?!.*public)", answer.getheader("cache-control"))
    moved = site.ask("/host/today/", Cookie=site.cookie).getheader("location", "/host/")
    assert moved.startswith("/host/")


def test_every_public_page_runs_only_our_own_scripts(site):
    pages = [
        "/",
        "/overlay",
        "/obs",
        "/verify",
        f"/p/{site.key}",
        "/p/x",
        "/h/x",
        "/host/",
        "/nowhere",
    ]
    for path in [*pages, "/assets/emblem.svg", "/assets/viewer/phone.html"]:
        policy = site.ask(path).getheader("content-security-policy")
        rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
        scripts = rules.get("script-src", rules["default-src"])
        assert re.fullmatch(r"'none'|'self'( 'sha256-[^']+')?", scripts), path
        assert rules["base-uri"] == "'none'"


def test_history_credits_the_signed_in_name_whatever_the_request_claims(site):
    edit = {"tribute": site.season.tribute("B").id, "field": "ate", "value": True, "was": None}
    sent = {"season": site.season.id, "day": 1, "terms": {}, "author": "Snow", "edits": [edit]}
    site.ask("/host/_panel/reports", "POST", json.dumps(sent), Cookie=site.cookie, Origin=PUBLIC)
    assert site.season.history()[-1].author == "Effie"


def test_revoking_ends_an_open_tab_and_no_backup_revives_it(site):
    cookie, backup = site.sign_in("Seneca"), site.games.backup()
    with (
        socket.create_connection(("127.0.0.1", site.port)) as line,
        connect(
            f"ws://127.0.0.1:{site.port}/host/_stcore/stream",
            sock=line,
            additional_headers={"Cookie": cookie},
        ) as tab,
    ):
        assert host_link(site.games.path, "seneca", "--revoke").returncode == 0
        with pytest.raises(ConnectionClosed, match="1008"):
            tab.recv(timeout=5)
    site.games.restore(backup, "Games")
    assert site.ask("/host/", Cookie=cookie).status == 401


def test_no_key_or_cookie_is_in_the_log_a_file_or_an_export(site, tmp_path):
    link = site.sign_ins.make_link("Portia", PUBLIC)
    site.ask(link)
    site.season.export(tmp_path / "games.json")
    files = [tmp_path / "games.json", *site.games.path.parent.glob("games.*")]
    stored = b"".join(each.read_bytes() for each in files if each.is_file())
    for secret in link[-40:], site.cookie[-40:]:
        assert secret.encode() not in stored
    assert site.key not in site.output + (tmp_path / "games.json").read_text("utf-8")


def test_a_server_prints_a_first_link_only_while_it_has_no_host_and_stops_on_sigterm(tmp_path):
    with Site(tmp_path / "games.db") as site:
        assert site.ask("/healthz", Host="10.0.0.7").text == "ok"
        site.process.send_signal(signal.SIGTERM)
        assert site.process.wait(20) == 0 or sys.platform == "win32"
        # Wine frees a killed program's port a moment after it has gone.
        eventually(lambda: not is_open(site.port))
        site.start()
        older, newer = site.first_links
        cookie = cookie_of(site.ask(older, "POST"))
        assert site.ask(newer, "POST").status == 404
        site.stop()
        site.start()
        assert (site.ask("/host/", Cookie=cookie).status, len(site.first_links)) == (200, 2)
        # A host gets in even to a lost file, to put it back.
        if sys.platform != "win32":
            shutil.move(site.games.path, tmp_path / "elsewhere.db")
            unwell = site.ask("/healthz")
            assert (unwell.status, str(tmp_path) in unwell.text) == (503, False)
            assert site.ask("/host/", Cookie=cookie).status == 200
        site.sign_ins.revoke(site.sign_ins.all()[0].id)
        eventually(lambda: len(site.first_links) == 3)


def test_a_laptops_site_lets_in_no_host_until_a_link_is_made_and_never_takes_the_passcode(tmp_path):
    with Panel(tmp_path / "games.db", "--passcode", "open-sesame") as panel:
        port, season = panel.player_port, panel.games.new_season("Games", roster(4))
        panel.link(season, "A")
        key = cookie_of(ask(panel.port, passcode.ENTER, "POST", "passcode=open-sesame"))[-40:]
        assert ask(port, "/host/", Cookie=f"gamemaker-host={key}").status == 401
        assert ask(port, f"/host{passcode.ENTER}", "POST", "passcode=open-sesame").status == 401
        season.uninvite("A")
        eventually(lambda: not is_open(port))
        link = host_link(panel.games.path, "Cinna", "--url", panel.player_url).stdout.strip()
        eventually(lambda: is_open(port))
        welcome = ask(port, link.removeprefix(panel.player_url), "POST")
        assert "secure" not in welcome.getheader("set-cookie").lower()
        assert ask(port, "/host/_stcore/stream", Cookie=cookie_of(welcome), **UPGRADE).status == 101
        assert "/h/" not in panel.output


def test_the_port_with_no_sign_in_refuses_whatever_was_forwarded(tmp_path):
    with Panel(tmp_path / "games.db") as panel:
        assert ask(panel.port, "/").getheader("x-frame-options") == "DENY"
        for header in "Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via":
            assert ask(panel.port, "/", **{header: "any"}).status == 403
            assert ask(panel.port, "/_stcore/stream", **UPGRADE | {header: "any"}).status == 403
    assert not panel.games.store.sign_ins.path.exists()


def test_once_the_panel_runs_no_text_can_name_a_file(games, tmp_path, monkeypatch):
    monkeypatch.setattr(source, "_PATHS_REFUSED", type(source._PATHS_REFUSED)())
    (secret := tmp_path / "secret.toml").write_text("hunger = 3")
    season = games.new_season("Games", roster(4))
    source.refuse_paths()
    readers = gm.read_roster, gm.house_rules, gm.verify, games.import_season, season.bring_lines
    for read in *readers, season.import_tally, lambda path: season.set_portrait("A", path):
        with pytest.raises(gm.GamemakerError, match="Upload it"):
            read(str(secret))


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["serve"], "Add --url"),
        (["serve", "--url", "http://games.example.org"], "https://"),
        (["serve", "--url", "https://games.example.org/games"], "nothing after"),
        (["host-link", " ", "--url", PUBLIC], "Type the name"),
        (["host-link", "Nobody", "--revoke"], "nobody to revoke"),
    ],
)
def test_a_bad_command_names_its_cure(arguments, cure, capsys):
    assert main(arguments) == 1
    assert cure in capsys.readouterr().err


@pytest.mark.parametrize("variable", ["GAMEMAKER_URL", "RENDER_EXTERNAL_URL"])
def test_the_environment_stands_in_for_the_address(variable, monkeypatch, capsys):
    monkeypatch.setenv(variable, "https://Games.Example.org:443/")
    assert main(["host-link", "Effie"]) == 0
    assert re.fullmatch(f"{PUBLIC}/h/[0-9a-f]{{40}}\n", capsys.readouterr().out)


def test_on_a_server_the_costliest_files_are_refused_sooner(games, season, monkeypatch):
    monkeypatch.setattr(scarce_memory.SCARCE, "is_set", lambda: True)
    with pytest.raises(gm.InputError, match="over 6 million pixels"):
        season.set_portrait("A", picture_of("GIF", (2600, 2600), "P"))
    with pytest.raises(gm.InputError, match="gamemaker import"):
        games.import_season(b'{"log":[%b0]}' % (b"0,      " * 600_000))
    season.set_portrait("A", picture_of("GIF", (100, 100), "P"))
