"""Pastes that are broken, or too long."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.inbox.messages import LONGEST_MESSAGE
from gamemaker.inbox.reading import LONGEST_PASTE
from tests.folders import INPUTS
from tests.unit.inbox.arena import NAMES, arena, inbox, reading

SAMPLES = [path.read_bytes() for path in sorted((INPUTS / "hard").glob("*-a*"))]
PIECES = [
    *("name", "Answer", "Ate", "Sponsors", "from", "Pim", "@odofinch", "B", "a", "Eat", "yes"),
    *("Climb the ridge", "5", "1,200", "²", "-", "+", ":", ",", ";", "\t", '"', "\n", "\n", "  "),
    *(" ", " ", " ", " — ", "7:02 PM", "not ", "buy ", "give ", "food", "?", "❌", "everyone "),
]


@pytest.fixture(scope="module")
def season():
    with gm.open(":memory:") as games:
        yield arena(games, 2)


@settings(max_examples=400)
@given(
    st.binary(max_size=200)
    | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
    | st.builds(
        lambda sample, at, noise: sample[:at] + noise + sample[at + len(noise) :],
        st.sampled_from(SAMPLES),
        st.integers(0, 400),
        st.binary(max_size=8),
    ),
    st.sampled_from([None, "replies", "tally"]),
)
def test_any_bytes_give_a_result_or_an_input_error(season, data, kind):
    with suppress(gm.InputError):
        news = [item for item in inbox(season, data, kind=kind).items if item.is_news]
        assert {item.tribute for item in news} <= set(NAMES)
        assert all(item.gained.count > 0 for item in news if item.gained)


def test_a_message_past_the_limit_is_a_doubt(season):
    assert reading(season, "Odo: A\nPim: B" + " ate" * LONGEST_MESSAGE) == {
        "Odo": "A",
        "Pim": "ASK",
    }


def test_a_paste_past_the_limit_is_refused(season):
    line = "Pim: " + "ate and drank " * 20 + "\n"
    with pytest.raises(gm.InputError, match="Paste only today's part"):
        inbox(season, line * (LONGEST_PASTE // 250))
