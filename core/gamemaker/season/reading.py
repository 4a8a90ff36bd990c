"""Everything that can be asked of a season without changing it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from gamemaker.arena import names
from gamemaker.arena.decide.corrections import strikable
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules import HouseRules, approval, steps
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.arguments import public_methods
from gamemaker.common.look import Look
from gamemaker.stats.forecast.habits import Habits
from gamemaker.views.audience import recap
from gamemaker.views.audience.caption import caption
from gamemaker.views.audience.receipts import Receipt, receipts
from gamemaker.views.audience.rulebook import rules_text
from gamemaker.views.host import corrections, quotes, requests, status
from gamemaker.views.host.advice import WhatIf, what_ifs
from gamemaker.views.host.card import season_card
from gamemaker.views.host.history import Happening, history
from gamemaker.views.host.sponsor_rounds import SponsorRound, sponsor_rounds
from gamemaker.views.host.untrue import Untrue, untrue_lines
from gamemaker.views.narration import all_names, sentence
from gamemaker.views.player.message import status_message
from gamemaker.wheel import Wheel

if TYPE_CHECKING:
    import pandas as pd


@public_methods
class SeasonReader(ABC):
    """The questions that a live season and a snapshot both answer.

    pandas and plotly are slow to import, so only the methods that need them do.
    """

    @abstractmethod
    def __log__(self) -> tuple[Sequence[SeasonEntry], State]: ...

    @property
    @abstractmethod
    def name(self) -> str:
        """The season's name."""

    @property
    @abstractmethod
    def look(self) -> Look:
        """The theme, accent, logo and background that the audience sees."""

    @property
    def _state(self) -> State:
        return self.__log__()[1]

    @property
    def revision(self) -> int:
        """The number of commands so far. It grows with every change, an undo included."""
        return len(self.__log__()[0])

    @property
    def day(self) -> int:
        """The current day, or 0 before Day 1."""
        return self._state.day

    @property
    def living(self) -> list[str]:
        """The names of the living, in roster order."""
        return [tribute.name for tribute in self._state.living.values()]

    @property
    def victor(self) -> str | None:
        """The last tribute standing once there is one, or the first of joint victors."""
        victor = self._state.victor
        return victor.name if victor else None

    @property
    def victors(self) -> list[str]:
        """Everyone who has won, in roster order. It is empty until the Games are over."""
        return [tribute.name for tribute in self._state.victors]

    @property
    def next_step(self) -> steps.Step:
        """What the season is waiting for."""
        return steps.next_step(self._state)

    @property
    def orders_open(self) -> bool:
        """Whether today's answers, meals, treatment, fights and twists are still taken."""
        return self._state.taking_orders

    @property
    def deadline(self) -> datetime | None:
        """When today's orders close to the players, in UTC, if the host has said."""
        at = self._state.today.deadline
        return None if at is None else datetime.fromtimestamp(at, UTC)

    @property
    def rules(self) -> HouseRules:
        """The house rules of the next death wheel to be locked."""
        state = self._state
        return state.rules_on(state.open_day).model_copy(deep=True)

    @property
    def alliances(self) -> dict[str, list[str]]:
        """Each alliance's living members."""
        return names.alliances(self._state)

    @property
    def approval(self) -> dict[str, int]:
        """Everyone's approval, highest first."""
        return approval.ranking_by_name(self._state)

    @property
    def fan_favourites(self) -> list[str]:
        """Who has the most approval, once the Games are over. A tie gives several."""
        state = self._state
        return [state.tributes[id_].name for id_ in approval.fan_favourites(state)]

    def tributes(self, day: int | None = None) -> list[status.Tribute]:
        """Return everyone in roster order, the fallen included, with that day's report."""
        return status.tributes(self._state, self._known_day(day))

    def tribute(self, name: str) -> status.Tribute:
        """Return one tribute as things stand."""
        wanted = names.named(self._state, name).id
        return next(tribute for tribute in self.tributes() if tribute.id == wanted)

    def question(self, day: int | None = None) -> status.Question | None:
        """Return that day's question, if one was asked."""
        asked = self._state.on(self._known_day(day)).question
        return status.Question(asked.text, dict(asked.options), asked.correct) if asked else None

    def polls(self, day: int | None = None) -> list[status.Poll]:
        """Return that day's other polls, with their votes."""
        return status.polls(self._state, self._known_day(day))

    def sponsor_rounds(self) -> list[SponsorRound]:
        """Return the parades and interviews. The one last opened or closed comes last."""
        return sponsor_rounds(self._state)

    def requests(self) -> list[requests.Request]:
        """Return all that players have asked of the host, oldest first."""
        return requests.requests(self._state)

    def unreported(self) -> list[status.Unreported]:
        """Return who has left out an answer, food or water today, and what it costs them."""
        return status.unreported(self._state)

    def injury_wheel(self, day: int | None = None) -> Wheel:
        """Return today's injury wheel, which shrinks with each spin, or a day's whole wheel."""
        return status.wheel(self._state, "injury", day)

    def death_wheel(self, day: int | None = None) -> Wheel:
        """Return a day's death wheel: a preview until it is locked, and as locked afterwards."""
        return status.wheel(self._state, "death", day)

    def history(self) -> list[Happening]:
        """Return all that was done, oldest first, in sentences."""
        return history(*self.__log__())

    def quote(self, tribute: str, item: str, uses: int = 1) -> quotes.Quote:
        """Return what buying this would cost, and what it would do to the tribute's entries."""
        state = self._state
        return quotes.gift_quote(state, names.living(state, tribute), item, uses)

    def status_message(self, tribute: str) -> str:
        """Return a private message for one player. It has no entries before the lock."""
        return status_message(self._state, self.tribute(tribute))

    def facts(self, day: int) -> list[corrections.Fact]:
        """Return what a correction to that day can strike out."""
        entries, state = self.__log__()
        known, facts = all_names(entries, state), strikable(state, self._known_day(day))
        return [corrections.Fact(sentence(fact, known), fact) for fact in facts]

    def corrected_entries(self) -> list[corrections.Difference]:
        """Return where corrections would have changed a death wheel that has aired."""
        return corrections.differences(self._state)

    def receipts(self) -> list[Receipt]:
        """Return the receipts of witnessed wheels, oldest first."""
        return receipts(*self.__log__())

    def caption(self) -> str:
        """Return the day so far in a few lines, to post. It holds nothing private."""
        return caption(self.name, self._state)

    @property
    def story_on(self) -> bool:
        """Whether the story's lines are shown."""
        return self._state.story.on

    @property
    def invents_killers(self) -> bool:
        """Whether a line may name a killer who beat the victim in no fight that day."""
        return self._state.story.invents_killers

    def untrue_lines(self) -> list[Untrue]:
        """Return the told lines that the record does not bear out, each with another on offer."""
        return untrue_lines(*self.__log__())

    def tales(self, day: int | None = None) -> list[recap.Tale]:
        """Return that day's fights, wounds, deaths and victory in order, each with its line."""
        return recap.tales(self._state, self._known_day(day))

    def recap(self, day: int | None = None) -> str:
        """Return that day's story so far, to post. It holds nothing private."""
        return recap.recap(self._state, self._known_day(day))

    def rules_text(self) -> str:
        """Return the rules in plain words, with today's polls and each amendment, to post."""
        return rules_text(self.name, *self.__log__())

    def advice(self, tribute: str) -> list[WhatIf]:
        """Return what would change a tribute's chance of falling today, within reach first."""
        state = self._state
        return what_ifs(state, names.living(state, tribute))

    def forecast(
        self, runs: int | None = None, seed: int | None = None, *, habits: Habits | None = None
    ) -> "pd.DataFrame":
        """Play the rest of the season many times, and return a frame indexed by name.

        `runs` is 20,000 by default, and fewer, down to 1,000, with over 50 tributes alive.
        `win` lies between `win_low` and `win_high` with 95% confidence, and `place` is the mean.
        `attrs["end_day"]` is the mean last day, and `attrs["end_days"]` the chance of each.
        """
        from gamemaker.stats.forecast.outlook import forecast

        return forecast(self._state, runs, seed, habits or Habits())

    def headlines(self) -> list[str]:
        """Return the few findings that lead the review."""
        from gamemaker.stats.review.headlines import headlines

        return headlines(self)

    def review_html(self) -> str:
        """Return the review as one web page that works offline. It holds nothing private."""
        from gamemaker.stats.review.page import review_page

        return review_page(self.name, self, self.look)

    def _repr_html_(self) -> str:
        return season_card(self.name, self._state)

    def _known_day(self, day: int | None) -> int:
        return self.day if day is None else text.whole_number(day, "The day", 0, self.day)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}: Day {self.day}, {len(self.living)} living>"
