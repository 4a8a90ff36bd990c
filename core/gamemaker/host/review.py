"""The review's slow first-time work. It brings in pandas and plotly."""

from collections.abc import Iterator

from gamemaker.common.logs import log_of
from gamemaker.stats.review.fates import daily_wins
from gamemaker.stats.review.headlines import headlines
from gamemaker.stats.source import AnySeason
from gamemaker.stats.style import figure


def prepare_to_draw() -> None:
    """Plotly loads each of its parts when a chart first uses it."""
    figure([{"type": "bar"}, {"type": "scatter"}]).to_json()


def preparing(season: AnySeason) -> Iterator[object]:
    """Work out the slow parts of a review, a step at a time. They are then remembered."""
    yield headlines(season)
    entries, state = log_of(season)
    yield from daily_wins(entries, state.day)
