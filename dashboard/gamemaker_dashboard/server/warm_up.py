"""Loading pandas and plotly while the host reads the first page."""

import threading

from gamemaker.host.objects import HostSnapshot

_LOADING = threading.Lock()


def load_charts() -> None:
    with _LOADING:
        from gamemaker.stats.style import figure

        # Plotly loads each of its parts when a chart first uses it.
        figure([{"type": "bar"}, {"type": "scatter"}]).to_json()


class WarmUp:
    def __init__(self) -> None:
        self._charts_begun = False
        self._to_review: HostSnapshot | None = None
        self._reviewed: tuple[str, int] | None = None

    def wait(self) -> None:
        """Keep a page from meeting pandas half imported, which plotly does not wait for."""
        with _LOADING:
            pass

    def showing(self, shown: HostSnapshot | None) -> None:
        """Only a finished season's review is worth making early, as it will not change."""
        if shown and shown.victor and (shown.name, shown.revision) != self._reviewed:
            self._to_review, self._reviewed = shown, (shown.name, shown.revision)

    def later_pages(self) -> None:
        """Call this once a page is on the screen, as often as you like."""
        finished, self._to_review = self._to_review, None
        if finished or not self._charts_begun:
            self._charts_begun = True
            # Not a daemon, since Python can crash if it exits in the middle of importing pandas.
            threading.Thread(
                target=self._load, args=[finished], name="warm-up", daemon=False
            ).start()

    def _load(self, finished: HostSnapshot | None) -> None:
        load_charts()
        if finished:
            from gamemaker.stats.review.fates import win_chances

            # These are the slow parts of a review, and they are remembered.
            finished.headlines()
            win_chances(finished)
