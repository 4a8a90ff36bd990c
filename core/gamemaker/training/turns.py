"""All that happens by itself: dealing, rolling, resolving, and the end of a turn."""

from collections.abc import Iterable, Iterator, Sequence

from gamemaker.chance.dice import SYSTEM_CHANCE, Chance, seeded_chance
from gamemaker.training import events as ev
from gamemaker.training import scoring
from gamemaker.training.abilities import Reroll
from gamemaker.training.state import TOKENS, State

MOST_SPECIALS = 2


def chance_of(state: State) -> Chance:
    """Return draws whose labels need only be unique within the present card of the turn."""
    if state.setup.seed is None:
        return SYSTEM_CHANCE
    return seeded_chance(f"{state.setup.seed}/{len(state.past)}/{len(state.turn.results)}")


def owe(question: ev.Question, seats: Iterable[int]) -> list[ev.Event]:
    choices = tuple(ev.Choice(seat, question) for seat in seats)
    return [ev.Owed(choices)] if choices else []


def next_events(state: State) -> list[ev.Event]:
    """Return the next step of a match that is waiting for nobody."""
    turn = state.turn
    if state.leader is None:
        rolls, leader = _roll_off(state, range(len(state.seats)), "lead")
        return [ev.LeadRolled(rolls, leader)]
    if not turn.cards:
        return [ev.Dealt(_deal(state)), *owe("place", state.in_order() * len(TOKENS))]
    if len(turn.results) < len(turn.cards):
        bids = scoring.attempts(state)
        return _roll(state, bids) if bids and not turn.dice else _resolve(state, bids)
    ended = _end_of_turn(state)
    in_pacts = [seat for seat in state.in_order() if state.seats[seat].partner is not None]
    if in_pacts and not (turn.closing or ended.match_over):
        return [ev.TurnClosing(), *owe("keep_pact", in_pacts)]
    return [ended]


def _roll_off(
    state: State, seats: Sequence[int], label: str
) -> tuple[tuple[dict[int, int], ...], int]:
    chance = chance_of(state)
    rounds: list[dict[int, int]] = []
    while len(seats) > 1:
        dice = {seat: chance.die(f"{label} {len(rounds)}, seat {seat}") for seat in seats}
        rounds.append(dice)
        seats = [seat for seat in dice if dice[seat] == max(dice.values())]
    return tuple(rounds), seats[0]


def _deal(state: State) -> tuple[int, ...]:
    pile, chance = list(state.pile), chance_of(state)
    if state.number < state.options.fewest_turns:
        pile = [card for card in pile if state.deck.challenges[card].kind != "end_of_day"] or pile
    count = min(len(state.seats), len(pile))
    return tuple(pile.pop(chance.below(f"card {n}", len(pile))) for n in range(count))


def rerolls(state: State, attempt: scoring.Attempt) -> dict[str, Reroll]:
    """Return the rerolls that a bidder has not yet used this turn, by their card's name."""
    used = {each.using for each in state.turn.rerolls if each.seat == attempt.who.seat}
    return {name: ability for name, ability in attempt.abilities(Reroll) if name not in used}


def _roll(state: State, bids: dict[int, scoring.Attempt]) -> list[ev.Event]:
    chance = chance_of(state)
    dice = {seat: chance.die(f"seat {seat}") for seat in bids}
    return [ev.Rolled(dice), *owe("reroll", _worth_asking(state, bids, dice))]


def _worth_asking(
    state: State, bids: dict[int, scoring.Attempt], dice: dict[int, int]
) -> Iterator[int]:
    """Yield the seats whose reroll could change who wins, or what they earn."""
    reach = {}
    for seat, bid in bids.items():
        faces = [face for each in rerolls(state, bid).values() for face in scoring.faces_of(each)]
        reach[seat] = sorted(set(bid.ranks([dice[seat], *faces])))
    for seat, mine in reach.items():
        worst, best, rivals = mine[0], mine[-1], [reach[s] for s in reach if s != seat]
        could_win = all(best >= theirs[0] for theirs in rivals)
        could_lose = any(worst <= theirs[-1] for theirs in rivals)
        least, most = (bids[seat].gains(rank.total, could_win) for rank in (worst, best))
        if worst != best and ((could_win and could_lose) or least != most):
            yield seat


def _resolve(state: State, bids: dict[int, scoring.Attempt]) -> list[ev.Event]:
    position = len(state.turn.results)
    card = state.turn.cards[position]
    if not bids:
        return [ev.Resolved(card, (), None, False, (), ())]
    scores = {seat: bid.score(state.turn.dice[seat]) for seat, bid in bids.items()}
    ranks = {seat: bid.ranks([state.turn.dice[seat]])[0] for seat, bid in bids.items()}
    best = max(ranks.values())
    roll_offs, winner = _roll_off(state, [seat for seat in bids if ranks[seat] == best], "tie")
    gains = tuple(g for s in bids for g in bids[s].gains(scores[s].total, won=s == winner))
    resolved = ev.Resolved(card, tuple(scores.values()), winner, best.expert, roll_offs, gains)
    kind = state.card(position).kind
    if kind == "special" and len(state.seats[winner].specials) >= MOST_SPECIALS:
        return [resolved, *owe("give_up", [winner])]
    return [resolved, *owe("ally", ([winner] if kind == "alliance" else []))]


def _end_of_turn(state: State) -> ev.TurnEnded:
    ends = [
        (state.card(position).approval, result.winner)
        for position, result in enumerate(state.turn.results)
        if state.card(position).kind == "end_of_day"
    ]
    won = [(approval, winner) for approval, winner in ends if winner is not None]
    leader = max(won, key=lambda end: end[0])[1] if won else state.in_order()[1]
    return ev.TurnEnded(leader, bool(ends), bool(ends) and state.day == state.setup.days)
