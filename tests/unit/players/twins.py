"""Two seasons that are alike, for a test to give one a secret."""

from contextlib import ExitStack, contextmanager

from gamemaker.host.games_file import open_as_host
from tests.arena import MILD, MODERATE, OWN_RULES, next_day, roster
from tests.unit.players.orders import QUESTION

# Each of these ties something that a player can change to whether their answer is wrong.
TELLTALES = [
    {"name": "Lost", "entries": 7, "when": {"wrong_answer": True, "lacks": "knife"}},
    {"name": "Faint", "entries": 5, "when": {"wrong_answer": True, "days_unfed": {"at_least": 1}}},
    {"name": "Quiet", "entries": 3, "when": {"no_answer": True, "open_moderate": {"at_least": 1}}},
    {"name": "Favoured", "entries": -30, "when": {"wrong_answer": False}},
]
RULES = {"items": OWN_RULES["items"], "modifiers": [{"wheel": "death"} | m for m in TELLTALES]}


@contextmanager
def twin_seasons():
    """Two seasons on Day 3. A is wounded, and one more injury would kill A or C."""
    with ExitStack() as stack:
        seasons = []
        for _ in range(2):
            games = stack.enter_context(open_as_host(":memory:"))
            season = games.new_season("Twin", roster(12), rules=RULES)
            season.start_day()
            for _ in range(2):
                next_day(season, {"A": MODERATE, "C": MILD})
            season.ask(*QUESTION, "A")
            season.open_feast()
            for name in "AB":
                season.add_sponsors(name, 60)
            seasons.append(games.season("Twin", paced=True))
        yield seasons
