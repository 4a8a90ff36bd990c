"""Retake the manual's pictures from the real product: `python -m docs.screenshots`."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import gamemaker as gm
from tests.browser.conftest import QUIET
from tests.browser.phones import PHONE
from tests.panel import Panel

IMAGES = Path(__file__).with_name("images")


def take(page: Page, address: str, name: str) -> None:
    page.goto(address)
    page.wait_for_timeout(6000)
    page.wait_for_selector("[data-testid=stSkeleton]", state="detached")
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / f"{name}.webp", quality=80)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(viewport={"width": 1440, "height": 810})
        with Panel(Path(folder) / "games.db") as panel:
            season = panel.games.season(gm.add_demo(panel.games)[1])
            take(page, f"{panel.url}/today", "today")
            take(page, f"{panel.url}/odds", "odds")
            phone = browser.new_context(**PHONE).new_page()
            take(phone, panel.link(season, "Twill Okafor"), "player")
            while season.next_step.action != "spin_death":
                getattr(season, season.next_step.action)()
            panel.games.broadcast.put_on_air(season.name)
            take(page, f"{panel.stream_url}/overlay?solid", "stage")

            match = panel.games.new_match("Friday night", season.living[:4], seed=3)
            for move in range(7):
                match.play(match.legal_actions()[move * 7 % 3])
            take(page, f"{panel.url}/training?table={match.id}", "training")


if __name__ == "__main__":
    main()
