from playwright.sync_api import expect

from tests.arena import hurt, kill, roster
from tests.browser.host import button, open_tab, settle, switch_on
from tests.integration.discord_door.stand_in import HOOK_TOKEN, WEBHOOK, StandIn
from tests.panel import Panel, eventually


def test_a_host_sets_up_a_webhook_and_sends_the_evenings_images_once(page, tmp_path, monkeypatch):
    with StandIn() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        with Panel(tmp_path / "games.db") as panel:
            season = panel.games.new_season("Games", roster(4))
            season.start_day()
            switch_on(season, "discord")
            page.goto(f"{panel.url}/settings")
            open_tab(page, "Discord")
            page.get_by_label("The webhook's address").first.fill(WEBHOOK)
            button(page, "Send a test").click()
            button(page, "Stop posting").wait_for()
            assert HOOK_TOKEN not in page.content()
            hurt(season)
            kill(season)
            page.goto(f"{panel.url}/posts")
            page.route("**/_panel/to-discord*", lambda route: route.abort(), times=1)
            button(page, "Send to Discord").click()
            expect(page.get_by_text("Nothing was sent. Gamemaker is not answering")).to_be_visible()
            settle(page)
            button(page, "Send to Discord").dblclick()
            expect(page.get_by_text("on their way to Discord")).to_be_visible()
            eventually(lambda: server.posts["webhook"][-1]["files"])
            expect(button(page, "Send to Discord")).to_be_disabled()
            season.set_look(accent="#3399ff")
            expect(button(page, "Send to Discord")).to_be_enabled()
        names = [name for each in server.posts["webhook"] for name in each["files"]]
        assert names == sorted(set(names))
        assert (names[0][:3], server.faults) == ("01-", [])
