"""The player's page, on a phone."""

from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.arena import ODD_NAME, OWN_RULES, hurt, kill, roster
from tests.browser.phones import (
    begin_day,
    button,
    chosen,
    new_season,
    phones,
    shows,
    tap,
    tribute,
)
from tests.browser.test_accessibility import FIND_FAULTS
from tests.panel import Panel, eventually
from tests.unit.look.pictures import opened, saved

MARKUP = "<img src=x onerror=alert(1)>"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
SMALL_TARGETS = """(controls) => controls
  .filter((each) => each.offsetHeight && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def panel(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("player") / "games.db") as running:
        yield running


@pytest.fixture
def phone(browser):
    with phones(browser) as opened:
        yield opened


@pytest.fixture
def season(panel):
    made = new_season(panel, **OWN_RULES)
    begin_day(made)
    made.add_sponsors("A", 20)
    return made


@pytest.fixture
def link(panel, season):
    return panel.link(season, "A")


def open_shop(page):
    page.get_by_text("Buy something").tap()


def test_three_players_play_a_table_and_two_days_and_the_host_types_no_order(phone, panel):
    season = new_season(panel, roster(6))
    pages = {name: phone(panel.link(season, name)) for name in "ABC"}
    (table,) = season.seat_tables(days=1)
    for name in "DEF":
        table.set_bot(name, "easy")
    table.play_bots()
    while name := table.to_act:
        page, revision = pages[name], table.revision
        expect(page.locator(".felt")).to_have_attribute("data-revision", str(revision))
        shows(page, ".dock", "Your turn")
        page.locator(".felt button").first.tap()
        eventually(lambda was=revision: table.revision > was and table.to_act in (None, *pages))
    shows(pages["A"], ".ask", table.winners[0])
    season.apply_ladder()

    begin_day(season)
    for page in pages.values():
        tap(page, "The river", "Flee", "Eat", "Drink")
        shows(page, ".dock", "All done")
    hurt(season, {"F": 1})
    kill(season, "E", "F")
    shows(pages["A"], "#news", "F")
    shows(pages["A"], "#wheel", "On the death wheel of Day 1")

    begin_day(season)
    for page, answer in zip(pages.values(), ["The river", "The cave", "The river"], strict=True):
        shows(page, ".dock", "3 things to do")
        tap(page, answer, "Eat", "Drink")
        shows(page, ".dock", "All done")
    told = [(each.answer, each.ate, each.drank) for each in season.tributes()[:3]]
    assert told == [("A", True, True), ("B", True, True), ("A", True, True)]
    hurt(season, {"D": 1})
    kill(season, "B")
    shows(pages["B"], ".standing", "You have fallen")
    shows(pages["B"], "#story", "Answered wrong, ate and drank")
    season.crown("Time is up")
    shows(pages["A"], ".standing", "Victor")


def test_the_fullest_plain_day_takes_five_taps_even_without_storage(phone, season, link):
    season.open_poll("The storm", ["Shelter", "Walk on"])
    page = phone(f"{link}).?igsh=1", NO_STORAGE)
    tap(page, "The cave", "Go +3", "Eat", "Drink", "Shelter")
    shows(page, ".dock", "All done")
    me = tribute(season, "A")
    assert (me.answer, me.cornucopia, me.ate, me.drank) == ("B", True, True, True)
    assert season.polls()[0].votes == {"A": "A"}
    tap(page, "The river")
    eventually(lambda: tribute(season, "A").answer == "A")


def test_without_foraging_a_meal_is_bought_and_eaten_in_one_confirmation(phone, panel):
    season = new_season(panel, foraging=False)
    season.start_day()
    season.add_sponsors("A", 4)
    page = phone(panel.link(season, "A"))
    tap(page, "Eat", "Buy for 3")
    shows(page, "#drank", "You have no water, and cannot buy any")
    assert tribute(season, "A").ate


def test_a_change_of_mind_without_signal_pays_for_a_meal_once(phone, panel):
    season = new_season(panel, foraging=False)
    season.start_day()
    season.add_sponsors("A", 10)
    page = phone(panel.link(season, "A"))
    shows(page, "#ate", "Buy it for 3")
    page.route("**/orders", lambda route: route.abort())
    tap(page, "Eat", "Buy for 3")
    page.locator("#ate").get_by_role("button", name="Go without").tap()
    tap(page, "Eat")
    chosen(page, "Eat")
    page.unroute("**/orders")
    shows(page, "#ate .mark", "Sent")
    after = tribute(season, "A")
    assert (after.ate, after.sponsors, after.pack) == (True, 7, {})


def test_a_wound_is_treated_and_items_are_passed_and_used(phone, season, link):
    season.wound("A", "moderate", "A trap")
    season.give("A", "cloak", 3)
    page = phone(link)
    shows(page, "#wounds", "Costs 9 sponsors")
    tap(page, "Treat the wound", "Treat for 9", "Pass cloak")
    page.get_by_label("To", exact=True).select_option("C")
    page.get_by_label("How many").select_option("2")
    tap(page, "Pass it", "Use cloak", "Use it")
    shows(page, "#wheel", "You are off today's death wheel")
    assert (tribute(season, "A").wounds, tribute(season, "C").pack) == ((), {"cloak": 2})


def test_an_answer_that_was_held_up_never_answers_the_question_that_replaced_its_own(
    phone, season, link
):
    page = phone(link)
    page.route("**/orders", lambda route: route.abort())
    tap(page, "The river", "Eat")
    season.ask("What do you eat?", ["Nightlock", "Fish"], "B")
    page.unroute("**/orders")
    shows(page, ".refusals", "The question has changed since you chose")
    eventually(lambda: tribute(season, "A").ate)
    assert tribute(season, "A").answer == ""
    tap(page, "OK", "Fish")
    shows(page, "#answer", "Sent")
    season.ask("What do you eat?", ["Nightlock", "Roots"], "B")
    shows(page, "#answer", "The host changed this after you chose")


def test_orders_made_offline_survive_a_reload_and_arrive_in_order(phone, season, link):
    page = phone(link)
    page.route("**/orders", lambda route: route.abort())
    tap(page, "The river", "The cave", "Eat")
    page.reload()
    shows(page, ".dock", "3 orders not sent yet")
    shows(page, "#answer", "Not sent yet")
    page.unroute("**/orders")
    shows(page, ".dock", "2 things to do")
    assert (tribute(season, "A").answer, tribute(season, "A").ate) == ("B", True)


def test_a_purchase_counts_once_through_a_double_tap_and_lost_answers(phone, season, link):
    page, ids = phone(link), []

    def lose_the_answer(route):
        ids.append(route.request.post_data_json["id"])
        route.fetch()
        route.abort() if len(ids) == 1 else route.fulfill(status=404, body="No such tunnel")

    page.route("**/orders", lose_the_answer, times=2)
    open_shop(page)
    tap(page, "Buy bandage")
    button(page, "Buy for 3").evaluate("button => { button.click(); button.click(); }")
    expect(page.locator("#sent .mark")).to_have_text(["Sent"])
    assert ids == [ids[0]] * 2
    assert tribute(season, "A").pack == {"bandage": 1}


def test_a_late_order_is_refused_and_its_control_goes_back(phone, season, link):
    season.report("A", answer="A")
    page, held = phone(link), []
    page.route("**/orders", lambda route: held.append(route))
    tap(page, "The cave")
    chosen(page, "The cave")
    hurt(season)
    season.lock_deaths()
    shows(page, ".standing", "Orders are closed")
    held[0].continue_()
    shows(page, ".refusals", "Orders for Day 1 are closed")
    shows(page, "#answer .mark", "Not sent")
    chosen(page, "The river")
    season.roll_deaths([1, 1])
    for name in "GH":
        season.spin_death(name)
    season.start_day()
    expect(page.locator(".refusals")).to_be_empty()


def test_the_deadline_is_in_the_players_zone_and_by_the_hosts_clock(phone, season, link):
    deadline = datetime.now(UTC) + timedelta(hours=2, minutes=30, seconds=50)
    season.set_deadline(deadline)
    fast_clock = "const now = Date.now; Date.now = () => now() + 5 * 3600_000"
    page = phone(link, fast_clock, timezone_id="Asia/Tokyo", locale="en-GB")
    there = deadline + timedelta(hours=9)
    shows(page, ".standing", f"{there.hour}:{there:%M}")
    shows(page, ".standing", "2 h 30 min left")
    season.set_deadline(datetime.now(UTC) + timedelta(seconds=1))
    shows(page, ".standing", "The deadline for Day 1 has passed")


def test_a_live_update_drops_nothing_and_moves_nothing(phone, season, link):
    page = phone(link)
    open_shop(page)
    page.get_by_text("Make a request").tap()
    page.get_by_label("Who?").select_option("C")
    words = page.get_by_label("Anything to add?")
    words.tap()
    words.fill("From the tre")
    place = words.bounding_box()["y"]
    season.open_poll("The storm", ["Shelter", "Walk on"])
    shows(page, "#orders", "The storm")
    expect(words).to_be_focused()
    assert words.bounding_box()["y"] == pytest.approx(place, abs=1)

    tap(page, "Buy bandage")
    season.add_sponsors("A", 1)
    shows(page, ".sheet", f"{tribute(season, 'A').sponsors - 3} sponsors")
    tap(page, "Cancel", "Send to the host")
    shows(page, "#requests .mark.busy >> nth=-1", "Waiting")
    (request,) = season.requests()
    assert (request.kind, request.target, request.words) == ("attack", "C", "From the tre")
    season.answer_request(request.number, accept=False, reply="Not today")
    shows(page, "#requests", "The host: Not today")


def test_a_tap_aimed_at_a_button_that_has_just_moved_presses_nothing(phone, panel):
    season = new_season(panel)
    season.start_day()
    page = phone(panel.link(season, "A"))
    button(page, "Eat").tap(trial=True)
    page.evaluate("window.setTimeout = () => 0")
    season.ask("Where do you go?", ["The river", "The cave"], "A")
    shows(page, "#orders", "The cave")
    arrived = button(page, "The cave").bounding_box()
    page.evaluate("addEventListener('click', (event) => { window.hit = event.target; }, true)")
    page.mouse.click(arrived["x"] + 40, arrived["y"] + 20)
    page.wait_for_function("() => window.hit")
    assert page.evaluate("hit.closest('button')") is None


def test_an_order_waits_for_a_spin_which_the_page_does_not_spoil(phone, panel, season, link):
    season.roll_injuries([1])
    page = phone(link)
    panel.games.broadcast.put_on_air(season.name)
    panel.games._store.settings.set("spin_seconds", 600)
    season.skip_ahead()
    hurt_name = season.spin_injury()
    tap(page, "Watch")
    expect(page.locator("canvas")).to_have_attribute("data-scene", "spin")
    tap(page, "Eat")
    shows(page, ".dock", "A draw is under way")
    expect(page.locator("#news, #wounds")).to_have_count(0)
    season.skip_ahead()
    shows(page, "#news", hurt_name)
    shows(page, "#ate .mark.done", "Sent")


def test_a_replaced_link_ends_but_a_broken_tunnel_only_pauses_it(phone, season, link):
    page = phone(link)
    shows(page, "h1", "A")
    page.route("**/state*", lambda route: route.fulfill(status=404, body="No such tunnel"))
    season.add_sponsors("A", 1)
    page.evaluate("dispatchEvent(new Event('online'))")
    shows(page, ".dock", "The site is away")
    page.unroute("**/state*")
    shows(page, "#connection", "Connected")
    season.invite("A")
    shows(page, "h1", "This link has ended")
    page.reload()
    shows(page, "h1", "This link does not work")


def test_markup_stays_text_and_the_key_is_in_no_referrer(phone, panel):
    names = [MARKUP, ODD_NAME, "ليلى", "W" * 80]
    season = new_season(panel, [{"name": name, "training_score": 5} for name in names])
    season.start_day()
    season.ask(MARKUP, [MARKUP, ODD_NAME], "A")
    season.set_alliance(MARKUP, names)
    season.wound(names[3], "mild", MARKUP)
    link, requests = panel.link(season, MARKUP), []
    page = phone("about:blank", viewport={"width": 320, "height": 600})
    page.on("request", lambda request: requests.append(request))
    page.goto(link)
    expect(page.locator("h1")).to_have_text(MARKUP)
    tap(page, "Eat")
    shows(page, "#ate", "Sent")
    expect(page.locator("main img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    answered = [each for each in requests if "/stage" not in each.url and "/state" not in each.url]
    assert not any(link[-32:] in (each.header_value("referer") or "") for each in answered)


def test_the_page_is_under_150_kilobytes_with_its_table_and_with_its_stage(phone, panel):
    def weight(page):
        page.evaluate("document.fonts.ready")
        return sum(page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)"))

    season = new_season(panel, roster(24))
    season.seat_tables()
    link = panel.link(season, "A")
    seated = phone(link)
    shows(seated, ".felt", "Your cards")
    assert 50_000 < weight(seated) < 150_000
    begin_day(season)
    watching = phone(link)
    watching.locator("#screen").scroll_into_view_if_needed()
    expect(watching.locator("canvas[data-scene]")).to_be_visible()
    assert 100_000 < weight(watching) < 150_000


def test_axe_finds_nothing_and_every_target_is_wide_enough(phone, panel, axe_script):
    season = new_season(panel, roster(6))
    (table,) = season.seat_tables()
    name = table.to_act
    page = phone(panel.link(season, name))
    page.evaluate(axe_script)

    def check(selector, words):
        shows(page, selector, words)
        assert page.evaluate(FIND_FAULTS, "html") == []
        assert page.locator("button, summary, select").evaluate_all(SMALL_TARGETS) == []

    check(".ask", "Your turn")
    begin_day(season)
    season.add_sponsors(name, 9)
    season.wound(name, "mild", "A trap")
    open_shop(page)
    page.get_by_text("Make a request").tap()
    tap(page, "Eat")
    check("#ate", "Sent")
    tap(page, "Buy bandage")
    check(".sheet", "3 sponsors")
    tap(page, "Cancel")
    hurt(season, {next(each for each in season.living if each != name): 1})
    season.lock_deaths()
    check("#wheel", "Day 1")
    season.kill(name, "A trap")
    check(".standing", "You have fallen")


def test_a_phones_photo_arrives_upright_and_waits_for_the_host(phone, panel):
    season = new_season(panel, roster(2))
    season.seat_tables()
    season.set_turn_limit(24 * 60)
    page = phone(panel.link(season, "A"))
    shows(page, ".dock", "min left")
    # More pixels than a link takes, lying on its side with its top at the left.
    photo, details = Image.new("RGB", (2000, 1500), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 800, 1500))
    details[0x0112] = 6
    data = saved(photo, "JPEG", exif=details)
    page.locator("#photo").set_input_files({"name": "a", "mimeType": "image/jpeg", "buffer": data})
    shows(page, "#portrait", "Waiting for the host")
    red, _, blue = opened(season.sent_portraits["A"]).getpixel((370, 10))[:3]
    assert red > blue
    season.answer_portrait("A", True)
    shows(page, "#portrait", "In the Games")
    begin_day(season)
    expect(page.locator("#portrait")).to_have_count(0)


def test_a_restore_puts_a_refusal_away_and_marks_the_order_that_it_dropped(
    phone, panel, season, link
):
    page, held = phone(link), []
    tap(page, "Drink")
    shows(page, "#drank .mark", "Sent")
    backup = panel.games.backup()
    tap(page, "Eat")
    shows(page, "#ate .mark", "Sent")
    page.route("**/orders", lambda route: held.append(route))
    tap(page, "The cave")
    season.set_deadline(datetime.now(UTC) + timedelta(seconds=1))
    shows(page, ".standing", "has passed")
    held[0].continue_()
    shows(page, ".refusals", "has passed")
    page.wait_for_function("() => Object.values(localStorage).join().includes('whileClosed')")
    panel.games.restore(backup, season.name)
    expect(page.locator(".refusals")).to_be_empty()
    expect(page.locator("#sent .mark")).to_have_text(["Not sent", "Dropped", "Sent"])
    panel.games.new_season("The next").open_sign_ups()
    season.kill("A", "A trap")
    expect(page.locator("#next a")).to_have_attribute("href", "/join")
