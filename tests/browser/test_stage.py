import re

import pytest
from playwright.sync_api import expect

from gamemaker.common import palette
from gamemaker.views.audience.boards import BOARDS

from . import stage_harness as show
from .stage_harness import AWKWARD_NAME, ENTRIES, NAMES, START, texts

DEATH = {"wheel": "death", "fatal": True, "severity": None, "reveal_at": START + 7}
FIGURES = {
    "days": [{"day": day, "risk": day / 10, "mark": "closest" * (day == 2)} for day in (1, 2)],
    "figures": [{"label": "Closest call", "value": "20%", "note": "risk on Day 2"}] * 3,
    "note": "Brought back on Day 2",
}
FINALISTS = [
    FIGURES | {"tribute": n, "entries": 5 - 4 * n, "chance": (1 + 4 * n) / 6} for n in (0, 1)
]
SCENES = [
    {"kind": "title"},
    show.resting_wheel(),
    show.dice(),
    show.dice(table=[0, 1, 1, 1, 2, 5, 2, 3, 3, 4, 4]),
    show.coin(),
    show.spin(landed=0),
    show.spin(landed=0, **DEATH),
    {"kind": "victor", "tribute": 0, "starts_at": START},
    show.spin(landed=0, label="Practice", severity=None),
    show.question(answered=True),
    show.odds(),
    show.breakdown(),
    show.fallen(),
    show.notice(),
    show.approval(),
    show.parachute(),
    show.favourite(),
    show.favourite(3),
    show.scores(),
    show.recap(),
    {"kind": "finale", "finalists": FINALISTS, "starts_at": START},
    show.spin(landed=0, **DEATH, finalists=FINALISTS, spins_at=START + 2),
    show.reaping(),
    show.decision(),
    show.decision("quiet_day", []),
    show.decision("crown", [0, 1, 2]),
    {"kind": "victor", "tribute": 0, "tributes": [0, 1], "starts_at": START},
]


@pytest.fixture(scope="module")
def frames(browser, address):
    """One page for the tests that only draw single frames, which leave nothing behind."""
    page = browser.new_page()
    page.goto(address)
    page.wait_for_function("() => window.ready")
    yield page
    page.close()


@pytest.fixture
def stage(page, address):
    """A page whose time moves only when the test says so."""
    page.clock.install(time=0)
    page.goto(address)
    page.wait_for_function("() => window.ready")
    page.clock.pause_at(3600)
    return page


def picture(page, scene, seconds, **options):
    script = "([view, time, options]) => render(view, time, options).toDataURL()"
    return hash(page.evaluate(script, [show.view(scene), START + seconds, options]))


def mount(stage, scene, seconds=0):
    stage.evaluate("(view) => mount(view)", show.view(scene, now=START + seconds))


def pass_time(stage, seconds):
    stage.clock.fast_forward(round(seconds * 1000))


def is_moving(stage):
    return stage.locator("canvas").get_attribute("data-moving") == "true"


def announcement(stage):
    return stage.locator(".stage-announcement").text_content()


def test_every_scene_that_a_host_can_call_up_is_drawn_here():
    # A round's winner is drawn as the Fan Favourite is.
    assert set(BOARDS) - {"round"} <= {scene["kind"] for scene in SCENES}


def test_the_stage_has_the_colours_of_the_pages():
    source = (show.STATIC / "stage" / "palette.js").read_text(encoding="utf-8")
    ours = {name: value for name, value in vars(palette).items() if re.match("#", str(value))}
    staged = dict(re.findall(r'export let (\w+) = "(.*)";', source))
    assert staged
    assert staged.items() <= ours.items()


def test_the_pointer_stops_well_inside_the_stored_slice_for_every_slice(frames):
    script = "([view, time]) => readWheel(render(view, time))"
    for landed, name in enumerate(NAMES):
        span = 360 * ENTRIES[landed] / sum(ENTRIES)
        for offset in (0, 0.4, 0.999_999):
            view = show.view(show.spin(landed=landed, offset=offset))
            wheel = frames.evaluate(script, [view, START + 7])
            # A name is written along the middle of its slice, and may be cut short.
            middle = next(at for text, at in wheel["labels"].items() if text[:4] == name[:4])
            past_middle = (wheel["pointer"] - middle + 180) % 360 - 180
            assert abs(past_middle) < span / 2 - 1.5
            assert past_middle == pytest.approx((offset - 0.5) * span, abs=2.3)
            assert name in " ".join(texts(frames, view, 7))


def test_a_wheel_shows_nothing_of_its_result_before_it_turns(frames):
    first, second = show.spin(landed=1), show.spin(landed=4, offset=0.1)
    for seconds in (-1, 0):
        assert picture(frames, first, seconds) == picture(frames, second, seconds)


@pytest.mark.parametrize(
    ("scene", "other_result"),
    [
        (show.dice(), {"dice": [6, 1], "spins": 5}),
        (show.coin(), {"coin": "tails"}),
        (show.spin(), {"severity": {"die": 1, "label": "Minor"}}),
        (show.spin(**DEATH), {}),
    ],
    ids=["dice", "coin", "injury", "death"],
)
def test_two_results_look_alike_until_the_reveal(frames, scene, other_result):
    other = scene | other_result | {"verdict": "Another verdict."}
    length = scene["reveal_at"] - START
    for seconds in (length / 2, length - 0.001):
        assert picture(frames, scene, seconds) == picture(frames, other, seconds)
    assert picture(frames, scene, length + 3) != picture(frames, other, length + 3)


def test_the_reaping_shows_no_name_before_it_is_told(frames):
    assert picture(frames, show.reaping(), 0.99) == picture(frames, show.reaping(first=3), 0.99)
    for told in range(1, 7):
        drawn = " ".join(texts(frames, show.view(show.reaping()), told + 0.45))
        assert NAMES[told - 1] in drawn
        assert not any(name in drawn for name in NAMES[told:])


def test_a_die_comes_to_rest_showing_as_many_pips_as_were_rolled(frames):
    script = """([view, time]) => {
      const pen = render(view, time).getContext("2d");
      const { data } = pen.getImageData(200, 180, 160, 160);
      return data.filter((level, at) => at % 4 === 0 && level === 0x0b).length;
    }"""
    views = [show.view(show.dice(dice=[value])) for value in range(1, 7)]
    areas = [frames.evaluate(script, [view, START + 60]) for view in views]
    assert [round(area / areas[0]) for area in areas] == [1, 2, 3, 4, 5, 6]


def test_the_verdict_is_announced_at_the_reveal_and_not_before(stage):
    mount(stage, show.spin(verdict=f"{AWKWARD_NAME} is hurt.", landed=0))
    pass_time(stage, 8.9)
    assert not re.search("Rue|hurt|Severe", stage.evaluate("shadow.innerHTML"))
    pass_time(stage, 0.2)
    assert announcement(stage) == f"{AWKWARD_NAME} is hurt."


def test_a_stage_mounted_in_mid_spin_shows_the_spin_where_it_is(stage):
    scene = show.spin()
    mount(stage, scene, seconds=4)
    due = stage.evaluate("(view) => rotation(render(view, view.now + 4))", show.view(scene))
    assert stage.evaluate("rotation()") == pytest.approx(due, abs=0.01)
    assert is_moving(stage)


def test_showing_or_mounting_again_neither_restarts_nor_jolts_a_spin(stage):
    scene = show.spin()
    mount(stage, scene)
    pass_time(stage, 2)
    rotation = stage.evaluate("rotation()")
    assert rotation != 0
    mount(stage, scene)
    for heard_at in (0, 1.6, 2.4):
        stage.evaluate("(view) => stage.show(view)", show.view(scene, now=START + heard_at))
        assert stage.evaluate("rotation()") == pytest.approx(rotation, abs=0.01)


def test_a_stage_that_heard_of_a_spin_late_catches_up_before_the_reveal(stage):
    mount(stage, show.spin())
    stage.evaluate("(view) => stage.show(view)", show.view(show.spin(), now=START + 1))
    pass_time(stage, 8.05)
    assert announcement(stage) == "The verdict."


def test_a_stage_mounted_after_the_cannon_shows_a_still_and_draws_no_more(stage):
    mount(stage, show.spin(**DEATH), seconds=10)
    assert not is_moving(stage)
    assert announcement(stage) == "The verdict."
    count = "shadow.querySelector('canvas').texts.length"
    pass_time(stage, 1)
    stage.screenshot()  # Lets the first resize notice arrive.
    drawn = stage.evaluate(count)
    pass_time(stage, 5)
    assert stage.evaluate(count) == drawn


def test_reduced_motion_holds_the_wheel_still_and_reveals_on_time(stage):
    stage.emulate_media(reduced_motion="reduce")
    scene = show.spin(**DEATH)
    mount(stage, scene)
    pass_time(stage, 6.9)
    assert (is_moving(stage), stage.evaluate("rotation()"), announcement(stage)) == (False, 0, "")
    pass_time(stage, 0.2)
    assert announcement(stage) == "The verdict."
    assert picture(stage, scene, 7, reducedMotion=True) == picture(stage, scene, 60)


def test_the_overlay_moves_whatever_the_hosts_computer_asks_for(stage):
    stage.emulate_media(reduced_motion="reduce")
    stage.evaluate("(view) => mount(view, { story: true })", show.view(show.spin(), now=START + 1))
    assert is_moving(stage)


def test_an_iphone_is_told_to_play_only_once_the_viewer_asks_for_sound(stage):
    stage.evaluate("navigator.audioSession = { type: 'auto' }")
    mount(stage, show.spin())
    assert stage.evaluate("navigator.audioSession.type") == "auto"
    stage.get_by_role("button", name="Sound").dispatch_event("click")
    assert stage.evaluate("navigator.audioSession.type") == "playback"


def test_a_name_is_drawn_exactly_in_every_scene_that_names_it(frames):
    for scene in SCENES:
        if scene["kind"] != "dice":
            assert AWKWARD_NAME in " ".join(texts(frames, show.view(scene), 60)), scene["kind"]


def test_an_upright_wheel_is_larger_where_no_story_will_cover_it(frames):
    script = """([view, story]) => {
      const { matrix, size } = render(view, 0, {size: [360, 540], story}).face;
      return Math.hypot(matrix.a, matrix.b) * size;
    }"""
    view = show.view(show.resting_wheel())
    assert frames.evaluate(script, [view, False]) > 1.3 * frames.evaluate(script, [view, True])


def test_the_panel_stage_takes_the_height_that_its_page_sets(stage):
    stage.evaluate("host.style.setProperty('--stage-height', '300px')")
    stage.evaluate("(view) => mountPanel(view)", show.view({"kind": "title"}))
    expect(stage.locator(".screen")).to_have_css("height", "300px")


def test_portrait_scenes_keep_clear_of_what_a_story_covers(frames):
    script = """([view, time]) => {
      const pen = render(view, time, {size: [360, 640], transparent: true}).getContext("2d");
      const inked = (top, height) => pen.getImageData(0, top, 360, height).data.some(Boolean);
      return [inked(0, 89), inked(89, 423), inked(512, 128)];
    }"""
    for scene in SCENES:
        assert frames.evaluate(script, [show.view(scene), START + 60]) == [False, True, False]


def test_the_canvas_follows_its_container_and_leaves_with_the_stage(stage):
    mount(stage, {"kind": "title"})
    stage.evaluate("host.style.cssText = 'width:360px;height:480px'")
    stage.wait_for_selector("canvas[width='360'][height='480'][data-scene='title']")
    stage.evaluate("stage.destroy()")
    assert stage.evaluate("shadow.innerHTML") == ""


def test_a_replay_looks_the_same_whatever_has_since_become_of_its_tributes(frames):
    script = "([view, time]) => render(view, time).toDataURL()"
    scene = show.spin(label="Replay", **DEATH)
    later = show.view(scene, left={"day": 3, "cause": "withdrew", "place": 7})
    for seconds in (0, 4, 8.9, 60):
        then, now = (
            hash(frames.evaluate(script, [view, START + seconds]))
            for view in (show.view(scene), later)
        )
        assert then == now


def test_a_label_is_drawn_throughout_a_draw_and_read_out_with_its_verdict(stage):
    for scene in (show.dice(), show.coin(), show.spin(severity=None)):
        for seconds in (-1, 1, 60):
            assert "Practice" in texts(stage, show.view(scene | {"label": "Practice"}), seconds)
    mount(stage, show.dice(label="Replay"), seconds=60)
    assert announcement(stage) == "Replay. The verdict."


def test_a_breakdown_is_described_in_full_for_screen_readers(stage):
    mount(stage, show.breakdown())
    described = stage.locator("canvas").get_attribute("aria-label")
    for part in (AWKWARD_NAME, "0 sponsors", "water: +4", "12.5% next spin, 31% today"):
        assert part in described


def test_a_portrait_is_drawn_when_it_arrives_and_a_broken_one_leaves_the_monogram(page, address):
    page.goto(address)
    page.wait_for_function("() => window.ready")
    view = show.view({"kind": "title"}, ["Rue", "Cato"], portrait="/not-an-image")
    view["season"]["tributes"][0]["portrait"] = show.PORTRAIT
    page.evaluate("(view) => mount(view)", view)
    page.wait_for_function("() => shadow.querySelector('canvas').portraits")
    assert {"R", "C"} & set(texts(page, view, 0)) == {"C"}


@pytest.mark.parametrize("scene", [show.parachute(), show.favourite(), show.favourite(2)])
def test_an_honour_moves_and_then_rests_as_reduced_motion_shows_it_at_once(stage, scene):
    at_rest = picture(stage, scene, 6)
    assert picture(stage, scene, 1) != at_rest == picture(stage, scene, 0, reducedMotion=True)
    mount(stage, scene)
    assert is_moving(stage)
    pass_time(stage, 6)
    assert not is_moving(stage)


def test_honours_are_announced_and_the_approval_board_is_described(stage):
    for scene, words in [
        (show.parachute(), f"A silver parachute for {AWKWARD_NAME}."),
        (show.favourite(), f"{AWKWARD_NAME} is the Fan Favourite, with 21 approval points."),
        (show.favourite(2), "and Cato are the Fan Favourites, with 21 approval points."),
    ]:
        mount(stage, scene)
        assert announcement(stage).endswith(words)
    mount(stage, show.approval(2))
    assert announcement(stage) == ""
    described = stage.locator("canvas").get_attribute("aria-label")
    assert described.endswith("1 approval point. Cato: \N{MINUS SIGN}3 approval points")


@pytest.mark.parametrize(
    "scene", [show.resting_wheel(), *(show.spin(landed=n, offset=0.99) for n in (0, 2, 4))]
)
def test_no_name_is_upside_down_on_a_wheel_at_rest(frames, scene):
    script = """([view, time]) => {
      const { face, texts } = render(view, time);
      return [...face.image.texts.map(({ matrix }) => face.matrix.multiply(matrix).a),
        ...texts.map(({ matrix }) => matrix.a)];
    }"""
    for seconds in (-1, 60):
        assert min(frames.evaluate(script, [show.view(scene), START + seconds])) >= 0


def test_the_slice_of_the_dead_keeps_the_share_that_is_written_beside_it(frames):
    script = """([view, time]) => {
      const canvas = render(view, time, {size: [540, 960], reducedMotion: true});
      const { matrix, size } = canvas.face;
      const radius = 0.96 * Math.hypot(matrix.a, matrix.b) * size / 2;
      const red = (degree) => canvas.getContext("2d").getImageData(
        matrix.e + radius * Math.cos(degree * Math.PI / 180),
        matrix.f + radius * Math.sin(degree * Math.PI / 180), 1, 1).data[0] === 0xe5;
      return [...Array(360).keys()].filter(red).length / 360;
    }"""
    view = show.view(show.spin(landed=2, **DEATH))
    assert "13 entries · 21.7%" in texts(frames, view, 60)
    assert frames.evaluate(script, [view, START + 60]) == pytest.approx(0.217, abs=0.02)


def test_the_answer_shows_who_gave_none_and_never_calls_left_right(frames):
    written = texts(frames, show.view(show.question(answered=True)), 0)
    assert {"Correct", "No answer", "From 2: Glimmer, Finch"} <= set(written)
    assert "Right" not in written


@pytest.mark.parametrize(
    ("scene", "result"),
    [
        (show.dice(verdict="The dice showed 3 and 4."), "3 and 4"),
        (show.spin(verdict="Clove has a severe wound."), "severe"),
        (show.spin(verdict="The cannon fires for Clove.", **DEATH), "cannon"),
    ],
)
def test_a_result_is_written_once(frames, scene, result):
    assert " ".join(texts(frames, show.view(scene), 60)).lower().count(result) == 1


@pytest.mark.parametrize("scene", [show.spin(), show.spin(**DEATH), show.coin()])
@pytest.mark.parametrize("size", [(1000, 520), (1080, 1920)])
def test_a_line_of_the_story_is_drawn_whole_with_the_result_and_never_before(frames, scene, size):
    told, revealed = scene | {"story": show.LINE}, scene["reveal_at"] - START
    assert show.LINE in " ".join(texts(frames, show.view(told), revealed + 2, size=size))
    before = (picture(frames, each, revealed - 0.01, size=size) for each in (scene, told))
    assert len(set(before)) == 1


@pytest.mark.parametrize("deaths", [1, 7, 8, 9, 10, 14, 15, 23, 60])
@pytest.mark.parametrize("size", [[960, 540], [360, 640]])
def test_a_recap_of_any_length_tells_the_newest_death_and_names_every_other(frames, size, deaths):
    names = [f"Name{number}x" for number in range(deaths)]
    rows = [{"occasion": "wound", "tribute": 0, "words": "Ouch."} for _ in range(2)]
    rows += [
        {"occasion": "death", "tribute": n, "words": f"{e} falls."} for n, e in enumerate(names)
    ]
    drawn = " ".join(texts(frames, show.view(show.recap() | {"rows": rows}, names), 9, size=size))
    assert f"{names[-1]} falls." in drawn
    assert [name for name in names if name not in drawn] == []
    assert drawn.count("Ouch.") == 2 or re.search(r"Also today: \d wounds?\.", drawn)
