import pytest
from playwright.sync_api import expect

from . import stage_harness as show
from .stage_harness import START

DEATH = show.spin(wheel="death", fatal=True, severity=None, reveal_at=START + 7)
TITLE = {"kind": "title"}
# A tick and a cannon each start one oscillator.
LISTEN = """
window.heard = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  window.heard++;
  start.call(this, at);
};
"""


@pytest.fixture
def stage(page, address):
    """A stage with its sound turned on, whose time moves only when the test says so."""
    page.add_init_script(LISTEN)
    page.clock.install(time=0)
    page.goto(address)
    page.wait_for_function("() => window.ready")
    page.clock.pause_at(3600)
    page.emulate_media(reduced_motion="reduce")  # Spares the frames.
    page.evaluate("(view) => mount(view)", show.view(TITLE, now=START - 1))
    toggle = page.get_by_role("button", name="Sound")
    expect(toggle).to_have_attribute("aria-pressed", "false")
    toggle.click()
    expect(toggle).to_have_attribute("aria-pressed", "true")
    return page


def hear(stage, scene, *, at, seconds, fresh=False, **sound):
    """How many sounds start in the seconds after a view is shown, on a fresh stage or the same."""
    view = show.view(scene, now=START + at) | {"sound": {"muted": False, "check_at": 0} | sound}
    call = "mount" if fresh else "stage.show"
    stage.evaluate(f"(view) => {{ heard = 0; {call}(view); }}", view)
    stage.clock.run_for(round(seconds * 1000))
    return stage.evaluate("heard")


def test_a_stage_that_joins_in_mid_spin_plays_only_what_is_left(stage):
    script = "async (view) => (await import('/assets/stage/sound/score.js')).scoreOf(view)"
    score = stage.evaluate(script, show.view(DEATH))
    left = [note for note in score if note["at"] >= START + 4]
    assert left[-1] == {"at": START + 7, "voice": "cannon"}
    assert 1 < hear(stage, DEATH, at=4, seconds=4, fresh=True) == len(left) < len(score)


def test_a_cannon_sounds_once_however_often_it_is_shown_or_mounted(stage):
    assert hear(stage, DEATH, at=6.9, seconds=0.2) == 1
    assert hear(stage, DEATH, at=7.1, seconds=0.1) == 0
    assert hear(stage, DEATH, at=7.2, seconds=2, fresh=True) == 0


def test_a_death_by_decree_gets_its_cannon_and_no_other_decision_does(stage):
    script = "async (view) => (await import('/assets/stage/sound/score.js')).scoreOf(view)"
    healed = stage.evaluate(script, show.view(show.decision("heal")))
    assert {note["voice"] for note in healed} == {"bell"}
    assert hear(stage, show.decision(), at=0.3, seconds=1) == 1


def test_the_anthem_plays_from_its_start_unless_it_is_muted_or_over(stage):
    assert hear(stage, show.fallen(), at=0, seconds=1) > 0
    assert hear(stage, show.fallen(), at=1, seconds=3, muted=True) == 0
    assert hear(stage, show.fallen(), at=60, seconds=3) == 0


def test_a_parachute_chimes_on_its_way_down_and_not_once_it_has_landed(stage):
    assert hear(stage, show.parachute(), at=0, seconds=1) > 0
    assert hear(stage, show.parachute(), at=6, seconds=3, fresh=True) == 0


def test_each_training_score_rings_as_it_is_told_and_the_board_is_then_silent(stage):
    assert hear(stage, show.scores(2), at=0, seconds=0.5) == 0
    first = hear(stage, show.scores(2), at=0.5, seconds=3)
    assert hear(stage, show.scores(2), at=3.5, seconds=3) == first > 0
    assert hear(stage, show.scores(2), at=10, seconds=3, fresh=True) == 0


def test_a_sound_check_plays_once_and_only_while_it_is_fresh(stage):
    assert hear(stage, TITLE, at=0, seconds=1, check_at=START - 60) == 0
    assert hear(stage, TITLE, at=1, seconds=1, check_at=START) > 0
    assert hear(stage, TITLE, at=2, seconds=1, check_at=START, fresh=True) == 0


def test_turning_the_sound_off_is_remembered(stage):
    stage.get_by_role("button", name="Sound").click()
    assert hear(stage, DEATH, at=6.9, seconds=1, fresh=True) == 0


def test_the_sound_button_takes_the_colours_of_its_page(stage):
    look = {"colours": {"background": "#04112a", "accent": "#55d8f5"}}
    stage.evaluate("async (look) => (await import('/assets/viewer/look.js')).applyLook(look)", look)
    toggle = stage.get_by_role("button", name="Sound")
    expect(toggle).to_have_css("background-color", "rgb(4, 17, 42)")
    expect(toggle.locator("svg")).to_have_css("stroke", "rgb(85, 216, 245)")
