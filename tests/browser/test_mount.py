"""The panel works wherever it is mounted."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.arena import roster
from tests.browser.host import mark, open_step, visit
from tests.integration.safety.seasons import photo
from tests.panel import Panel, eventually

UNDER_HOST = """
from gamemaker_dashboard.server import panel_port
from gamemaker_dashboard.__main__ import main
panel_port.MOUNT = "/host"
main()
"""


class Mounted(Panel):
    program = ("-c", UNDER_HOST)


def test_under_a_prefix_every_request_of_the_panel_stays_under_it(page, tmp_path):
    with Mounted(tmp_path / "games.db", "--passcode", "mockingjay") as panel:
        season = panel.games.new_season("Games", roster(4))
        season.set_portrait("A", photo())
        season.start_day()
        answers = {}
        page.on("response", lambda each: answers.update({urlsplit(each.url).path: each.status}))
        page.goto(f"{panel.url}/host")
        for code in "wrong", "wrong again", "mockingjay":
            page.get_by_label("Passcode").fill(code)
            with page.expect_navigation():
                page.keyboard.press("Enter")
        visit(page, "Today")
        open_step(page, "Orders")
        mark(page, "A", "Ate", "Yes")
        eventually(lambda: season.tribute("A").ate)
        with page.expect_response("**/portraits/*"):
            visit(page, "Spin")
        visit(page, "Wheel odds")
        expect(page.locator(".js-plotly-plot").first).to_be_visible()
        page.close()
    # The path of a blob's address is the page's own origin.
    outside = {path for path in answers if not path.startswith(("/host", panel.url))}
    assert outside <= {"/favicon.ico"}
    assert [path for path, status in answers.items() if status == 404 and "host" in path] == []
