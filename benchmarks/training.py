"""Measure the Training Days bots and cards: `python -m benchmarks.training`, on one core.

A win shared by k players counts as 1/k of a win for each, so a fair share at four seats is 25%.
Intervals are 95%, from the normal approximation. Every game is seeded, so win rates repeat.
The cards were tuned on these same seeds, so their true spread may be a little wider.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence

from gamemaker.services.match_journal import setup
from gamemaker.training import bots, engine
from gamemaker.training.events import Bot
from gamemaker.training.log import replay
from gamemaker.training.state import State
from gamemaker.training.view import view

DAYS = 2
Seconds = list[tuple[float, float]]
"""For each move: by the clock, which counts waiting for a busy machine, and on the processor."""


def play(players: Sequence[Bot | None], seed: int, **options: bool) -> tuple[State, Seconds]:
    """Play a game, in which None moves at random. Return it with the strong bots' move times."""
    names = [f"Player {seat}" for seat in range(len(players))]
    state, rng, times = replay([setup(names, DAYS, seed, options, None)]), random.Random(seed), []
    engine.start(state, {}, pick=False)
    while not state.over:
        seat = state.owed[0].seat
        began = time.perf_counter(), time.process_time()
        seen, bot = view(state, seat), players[seat]
        action = bots.choose(bot, seen, rng) if bot else rng.choice(seen.actions)
        if bot == "strong":
            times.append((time.perf_counter() - began[0], time.process_time() - began[1]))
        engine.play(state, action)
    return state, times


def share(state: State, seat: int) -> float:
    return (seat in state.winners()) / len(state.winners())


def rate(shares: Sequence[float]) -> str:
    mean = statistics.fmean(shares)
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    return f"{mean:.1%} ({mean - margin:.1%} to {mean + margin:.1%}, {len(shares):,} games)"


def measure_bots(games: int) -> None:
    pairings: list[tuple[Bot, Bot | None]] = [("strong", None), ("strong", "easy"), ("easy", None)]
    for bot, rival in pairings:
        shares = [share(play([bot, rival, rival, rival], seed)[0], 0) for seed in range(games)]
        print(f"{bot} against three {rival or 'random'}: {rate(shares)}")


def measure_moves() -> None:
    for count in (4, 9):
        games = (play(["strong"] * count, seed, all_in=True, pacts=True) for seed in range(10))
        moves = [move for _, times in games for move in times]
        for kind, times in zip(("clock", "processor"), zip(*moves, strict=True), strict=True):
            print(
                f"strong's move with {count} players, {kind} time: "
                f"median {1000 * statistics.median(times):.0f} ms, "
                f"slowest {1000 * max(times):.0f} ms of {len(times):,}"
            )


def measure_tributes(games: int) -> None:
    shares = defaultdict(list)
    for seed in range(games):
        state, _ = play(["easy"] * 4, seed)
        for seat in range(4):
            shares[state.tribute_of(seat).name].append(share(state, seat))
    for name in sorted(shares, key=lambda name: statistics.fmean(shares[name])):
        print(f"{name}: {rate(shares[name])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot-games", type=int, default=500, help="for each pairing of bots")
    parser.add_argument("--card-games", type=int, default=6000, help="for the Tributes' win rates")
    given = parser.parse_args()
    measure_moves()
    measure_bots(given.bot_games)
    measure_tributes(given.card_games)


if __name__ == "__main__":
    main()
