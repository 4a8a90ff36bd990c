"""Which face each letter really comes from, and which files that takes."""

from playwright.sync_api import expect

from tests.arena import roster
from tests.posts import made

from . import stage_harness as show
from .phones import new_season, phones

NAME = "Łucja Trương Nguyễn"
VIETNAMESE = "".join(map(chr, range(0x1EA0, 0x1EFA))) + "ĂăĐđĨĩŨũƠơƯư"
EXTENDED = "ĄąĆćČčĎďĒēĖėĘęĚěĞğĢģĦħĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŌōŐőŒœŘřŚśŞşŠšȘșȚțŤťŪūŮůŰűŲųŴŵŶŷŹźŻżŽž"
# A letter that the face lacks takes its width from whichever font stands behind it.
BORROWED = """(letters) => ["Stage Cinzel", "Stage Barlow"].flatMap((face) => {
  const pen = document.createElement("canvas").getContext("2d");
  const width = (letter, behind) =>
    Object.assign(pen, { font: `600 100px "${face}", ${behind}` }).measureText(letter).width;
  return [...letters].filter((letter) => width(letter, "monospace") !== width(letter, "serif"));
})"""
DRAW_POSTS = """async (set) => {
  const { imageOf } = await import("/assets/posts/images.js");
  await imageOf(set, set.posts[0], "feed");
}"""


def faces_used(page, selector):
    """Ask the browser whether each font that it drew an element with is one of ours."""
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {
        each["isCustomFont"] for each in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    }


def test_the_stage_takes_every_letter_from_its_own_faces(browser):
    letters = EXTENDED + VIETNAMESE
    with show.opened(browser) as page:
        assert page.evaluate(BORROWED, "Łư") == [*"ŁưŁư"]
        page.evaluate("(view) => mount(view)", show.view({"kind": "title"}, [letters]))
        page.wait_for_function(f"(letters) => !({BORROWED})(letters).length", arg=letters)


def test_a_post_waits_for_the_letters_that_it_needs(browser, games):
    season = games.new_season("Games", [{"name": NAME}])
    with show.opened(browser) as page:
        page.evaluate(DRAW_POSTS, made(season, "The reaping"))
        assert page.evaluate(BORROWED, "Łươễ") == []


def test_the_panel_has_them_in_its_titles_and_its_text(page, panel):
    panel.games.new_season("Games", roster(2))
    page.goto(f"{panel.url}/posts")
    page.get_by_role("heading", level=1).wait_for()
    for selector in (".gm-heading h1", ".gm-heading p"):
        page.locator(selector).evaluate("(element, name) => (element.textContent = name)", NAME)
        page.evaluate("async () => { document.body.offsetHeight; await document.fonts.ready; }")
        assert faces_used(page, selector) == {True}


def test_a_phone_fetches_only_the_parts_of_the_fonts_that_it_shows(browser, panel):
    season = new_season(panel)
    season.edit_tribute("A", name="Zoë’s cœur")
    panel.games.broadcast.put_on_air(season.name)
    fetched = """async () => {
      await document.fonts.ready;
      const files = performance.getEntriesByType("resource").map(({ name }) => name);
      return files.filter((name) => name.endsWith(".woff2")).join(" ");
    }"""
    with phones(browser) as phone:
        pages = phone(panel.link(season, "Zoë’s cœur")), phone(panel.stream_url)
        for name, extended in (("Zoë’s cœur", False), ("Łucja", True)):
            season.edit_tribute(season.living[0], name=name)
            for page in pages:
                expect(page.get_by_text(name).first).to_be_visible()
                files = page.evaluate(fetched)
                assert "barlow-600.woff2" in files
                assert ("extended" in files, "vietnamese" in files) == (extended, False)
