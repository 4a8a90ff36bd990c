"""Each question that a player can be asked: its legal actions, and what each one causes."""

from collections.abc import Callable, Iterator

from gamemaker.training import actions as act
from gamemaker.training import allies, scoring
from gamemaker.training import events as ev
from gamemaker.training.cards import AllianceCard
from gamemaker.training.state import TOKENS, State
from gamemaker.training.turns import chance_of, owe, rerolls

Outcome = Callable[[], list[ev.Event]]
"""What an action causes. It is only worked out when chosen, since it may roll or draw."""
Menu = Iterator[tuple[act.Action, Outcome]]


def prompt(state: State) -> str:
    return _QUESTIONS[state.owed[0].question][1] if state.owed else ""


def menu(state: State) -> dict[act.Action, Outcome]:
    """Return what can be done now. The first action always moves the match on."""
    if not state.owed:
        return {}
    choice = state.owed[0]
    return dict(_QUESTIONS[choice.question][0](state, choice.seat))


def _causes(*events: ev.Event) -> Outcome:
    return lambda: list(events)


def free_tributes(state: State) -> list[int]:
    """Return the Tributes of the districts that nobody plays yet."""
    played = {state.deck.tributes[s.tribute].district for s in state.seats if s.tribute is not None}
    return [n for n, card in enumerate(state.deck.tributes) if card.district not in played]


def _tribute(state: State, seat: int) -> Menu:
    for tribute in free_tributes(state):
        name = state.deck.tributes[tribute].name
        yield act.PickTribute(name), _causes(ev.TributeTaken(seat, tribute))


def _place(state: State, seat: int) -> Menu:
    hand, positions = state.turn.hand(seat), range(len(state.turn.cards))
    for token in hand:
        for position in positions:
            yield act.Place(token, position), _causes(ev.Placed(seat, position, (token,)))
    if state.options.all_in and scoring.is_all_in(hand):
        for position in positions:
            yield act.AllIn(position), _causes(ev.Placed(seat, position, TOKENS))
    hidden = not (state.options.face_up or seat in state.turn.showing)
    if hidden and state.seats[seat].partner is not None:
        yield act.ShowTokens(), _causes(ev.TokensShown(seat), *owe("place", [seat]))


def _reroll(state: State, seat: int) -> Menu:
    def reroll(name: str, change: int) -> Outcome:
        return lambda: [ev.Rerolled(seat, name, chance_of(state).die(f"reroll {seat}"), change)]

    yield act.Pass("Keep the die"), _causes()
    for name, ability in rerolls(state, scoring.attempts(state)[seat]).items():
        yield act.RerollDie(name), reroll(name, ability.change)


def _give_up(state: State, seat: int) -> Menu:
    for card in state.seats[seat].specials:
        yield act.GiveUp(state.deck.challenges[card].name), _causes(ev.SpecialGivenUp(seat, card))


def _gain(seat: int, tribute: int, owner: int | None = None) -> list[ev.Event]:
    changed = [seat] if owner is None else [seat, owner]
    return [ev.AllyGained(seat, tribute, owner), *owe("reorder", changed)]


def _ally_only(state: State, seat: int) -> Menu:
    tributes, pool = state.deck.tributes, allies.pool(state)
    if (partner := allies.forced_ally(state, seat)) is not None:
        yield act.TakeAlly(tributes[partner].name), _causes(*_gain(seat, partner))
        return
    if not pool:
        yield act.Pass("Take only the approval"), _causes()
    elif state.options.choose_allies:
        yield from ((act.TakeAlly(tributes[n].name), _causes(*_gain(seat, n))) for n in pool)
    else:
        yield act.TakeAlly(), lambda: _gain(seat, pool[chance_of(state).below("ally", len(pool))])
    card = state.card(len(state.turn.results) - 1)
    if isinstance(card, AllianceCard) and card.steal:
        for ally, owner in allies.stealable(state, seat).items():
            yield act.Steal(tributes[ally].name), _causes(*_gain(seat, ally, owner))


def _ally(state: State, seat: int) -> Menu:
    yield from _ally_only(state, seat)
    if state.options.pacts and state.seats[seat].partner is None:
        for other, theirs in enumerate(state.seats):
            if other != seat and theirs.partner is None:
                offer = ev.PactOffered(seat, other)
                yield act.OfferPact(theirs.name), _causes(offer, *owe("pact", [other]))


def _reorder(state: State, seat: int) -> Menu:
    yield act.Pass("Keep this order"), _causes()
    for ally in allies.movable(state, seat):
        order = list(state.seats[seat].allies)
        at = order.index(ally)
        order[at - 1 : at + 1] = ally, order[at - 1]
        moved = _causes(ev.Reordered(seat, tuple(order)), *owe("reorder", [seat]))
        yield act.MoveAlly(state.deck.tributes[ally].name), moved


def _pact(state: State, seat: int) -> Menu:
    assert state.turn.offer
    offerer = state.turn.offer.seat
    yield act.AcceptPact(), _causes(ev.PactMade(offerer, seat))
    yield act.Pass("Decline the pact"), _causes(*owe("ally_only", [offerer]))


def _keep_pact(state: State, seat: int) -> Menu:
    yield act.Pass("Keep the pact"), _causes()
    yield act.EndPact(), _causes(ev.PactEnded(seat))


_QUESTIONS: dict[ev.Question, tuple[Callable[[State, int], Menu], str]] = {
    "tribute": (_tribute, "Pick your Tribute"),
    "place": (_place, "Place a token"),
    "reroll": (_reroll, "Keep your die, or reroll it"),
    "give_up": (_give_up, "You can hold two Special Events. Give one up"),
    "ally": (_ally, "You won an Alliance. Choose your reward"),
    "ally_only": (_ally_only, "The pact was declined. Choose an ally"),
    "reorder": (_reorder, "Your chain has changed. You may reorder it"),
    "pact": (_pact, "You are offered a pact"),
    "keep_pact": (_keep_pact, "Keep your pact, or end it"),
}
