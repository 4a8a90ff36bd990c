"""Two demo seasons with invented names, played by the real engine."""

import random
from contextlib import suppress

from gamemaker.arena import demos
from gamemaker.common.arguments import public_call
from gamemaker.errors import RuleError
from gamemaker.games import Games
from gamemaker.questions import starting_questions
from gamemaker.season.season import Season

RUNNING = "Demo: the 61st Games"
FINISHED = "Demo: the 60th Games"

_SEEDS = {FINISHED: demos.FINISHED_SEED, RUNNING: demos.RUNNING_SEED}
_RUNNING_DAY = 3
_OWN_RULE = {
    "items": {"knife": {"price": 8}},
    "modifiers": [{"name": "Armed", "wheel": "death", "entries": -2, "when": {"holds": "knife"}}],
}
_TWISTS = {2: "Wasp nest", 3: "Flash flood", 5: "Mutts"}


@public_call
def add_demo(games: Games) -> list[str]:
    """Add a finished season and one in mid-Games, unless they are there. Return their names."""
    roster = demos.ROSTER.read_bytes()
    # One write for both, so that neither is ever seen half played.
    with games._store.database.writing():  # noqa: SLF001
        for name, seed in _SEEDS.items():
            if name not in games.seasons:
                season = games.new_season(name, roster, rules="long-games", seed=seed)
                if name == FINISHED:
                    _train(season)
                play(season, random.Random(seed), _RUNNING_DAY if name == RUNNING else None)
                if name == RUNNING:
                    _make_it_their_own(season)
    return list(_SEEDS)


def _train(season: Season) -> None:
    for table in season.seat_tables(days=1, options={"fewest_turns": 2}):
        table.play_bots("easy")
    season.apply_ladder()


def _make_it_their_own(season: Season) -> None:
    """Show a rule of the host's own, and orders that a player has sent."""
    season.amend_rules(_OWN_RULE)
    allied = {name for members in season.alliances.values() for name in members}
    first, second, *_ = sorted(season.living, key=allied.__contains__)
    season.give(first, "knife")
    asking = {"do": "request", "kind": "ally", "target": first, "words": "You have the knife."}
    season.player(second).send([{"do": "report", "drank": True}, asking])


def play(season: Season, players: random.Random, until_day: int | None = None) -> None:
    """Play to the end, or until the orders of that day are in."""
    questions = starting_questions()
    while not season.victor:
        season.start_day()
        question = questions[season.day % len(questions)]
        season.ask(question.text, question.options, question.correct)
        _report(season, players)
        _sponsor(season, players)
        if season.day != until_day:
            _treat(season, players)
        _stir_up(season, players)
        if season.day == until_day:
            return
        while (step := season.next_step).wheel:
            getattr(season, step.action)()


def _report(season: Season, players: random.Random) -> None:
    question = season.question()
    assert question
    answers = [*question.options, *question.correct * 3]
    with season.together():
        for name in season.living:
            if players.random() < 0.9:
                season.report(
                    name,
                    answer=players.choice(answers),
                    ate=players.random() < 0.8,
                    drank=players.random() < 0.85,
                    cornucopia=season.day == 1 and players.random() < 0.4,
                )


def _sponsor(season: Season, players: random.Random) -> None:
    with season.together():
        for name in season.living:
            if players.random() < 0.5:
                season.add_sponsors(name, players.randint(1, 12))
    for tribute in season.tributes():
        if season.day == 1 and tribute.cornucopia:
            season.give(tribute.name, players.choice(["bandage", "burn balm", "sterile gauze"]))
    season.award(players.choice(season.living), "Best post of the day", 3)


def _treat(season: Season, players: random.Random) -> None:
    for tribute in season.tributes():
        if tribute.wounds and not tribute.left and players.random() < 0.6:
            # A tribute who cannot pay keeps the wound.
            with suppress(RuleError):
                season.treat(tribute.name, buy=True)


def _stir_up(season: Season, players: random.Random) -> None:
    season.fight(*players.sample(season.living, 2))
    if twist := _TWISTS.get(season.day):
        caught = players.sample(season.living, min(3, len(season.living)))
        season.twist(twist, 2, caught)
