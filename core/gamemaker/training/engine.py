"""Starting a match, and playing it. Each function changes the state and returns its events."""

from collections.abc import Mapping, Sequence

from gamemaker.common import text
from gamemaker.common.limits import FEWEST_PLAYERS, MOST_PLAYERS
from gamemaker.errors import RuleError
from gamemaker.training import choices, turns
from gamemaker.training import events as ev
from gamemaker.training.actions import Action
from gamemaker.training.cards import Deck
from gamemaker.training.log import apply
from gamemaker.training.state import State


def checked_players(players: Sequence[str], deck: Deck) -> tuple[str, ...]:
    if isinstance(players, str) or not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise RuleError(
            f"A match takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players. Give a list of names."
        )
    if (districts := len(deck.tributes) // 2) < len(players):
        raise RuleError(
            f"This deck has {districts} districts, and each of {len(players)} players needs one. "
            "Add Tributes to the deck, or use another."
        )
    names = tuple(text.required_text(name, "A player's name") for name in players)
    if len(set(map(text.name_key, names))) < len(names):
        raise RuleError("Two players have the same name. Give each their own.")
    return names


def seat_of(state: State, player: object) -> int:
    for number, seat in enumerate(state.seats):
        if text.name_key(seat.name) == text.name_key(str(player)):
            return number
    known = text.listed((seat.name for seat in state.seats), "or")
    raise RuleError(f"{player} is not at this table. Choose {known}.")


def start(state: State, tributes: Mapping[str, str], *, pick: bool) -> list[ev.Event]:
    """Hand out the chosen Tributes. The other players pick theirs, or are dealt one."""
    events: list[ev.Event] = []
    for player, card in tributes.items():
        events += apply(state, [ev.TributeTaken(seat_of(state, player), _free(state, card))])
    without = [number for number, seat in enumerate(state.seats) if seat.tribute is None]
    if pick:
        events += apply(state, turns.owe("tribute", without))
    for seat in [] if pick else without:
        free = choices.free_tributes(state)
        dealt = free[turns.chance_of(state).below(f"tribute {seat}", len(free))]
        events += apply(state, [ev.TributeTaken(seat, dealt)])
    return events + _carry_on(state)


def _free(state: State, name: object) -> int:
    cards = state.deck.tributes
    free = {text.name_key(cards[n].name): n for n in choices.free_tributes(state)}
    if (found := free.get(text.name_key(str(name)))) is None:
        known = text.listed((cards[n].name for n in free.values()), "or")
        raise RuleError(f"'{name}' is no Tribute of an unplayed district. Choose {known}.")
    return found


def play(state: State, action: Action) -> list[ev.Event]:
    if state.over:
        raise RuleError("This match is over. Start another.")
    outcome = next(
        (caused for legal, caused in choices.menu(state).items() if legal == action), None
    )
    if outcome is None:
        raise RuleError(
            f"That cannot be done now. {state.seats[state.owed[0].seat].name} is asked: "
            f"{choices.prompt(state)}."
        )
    return _answer(state, outcome) + _carry_on(state)


def play_late(state: State, action: Action) -> list[ev.Event]:
    return apply(state, [ev.TimedOut(state.owed[0].seat)]) + play(state, action)


def set_bot(state: State, player: str, bot: ev.Bot | None) -> list[ev.Event]:
    seat = seat_of(state, player)
    return apply(state, [] if bot == state.seats[seat].bot else [ev.BotSet(seat, bot)])


def type_results(state: State, approval: Mapping[str, int]) -> list[ev.Event]:
    if state.over and not state.typed:
        raise RuleError("This match was played here to its end. Edit the ladder instead.")
    typed = {seat_of(state, player): points for player, points in approval.items()}
    checked = tuple(
        text.whole_number(typed.get(number), f"The approval of {seat.name}", 0)
        for number, seat in enumerate(state.seats)
    )
    return apply(state, [ev.ResultsTyped(checked)])


def _answer(state: State, outcome: choices.Outcome) -> list[ev.Event]:
    return apply(state, [ev.Answered(state.owed[0].seat), *outcome()])


def _carry_on(state: State) -> list[ev.Event]:
    """Play on until somebody has a real choice. Tokens are always placed by hand."""
    events: list[ev.Event] = []
    while not state.over:
        if not state.owed:
            events += apply(state, turns.next_events(state))
        elif state.owed[0].question != "place" and len(only := choices.menu(state)) == 1:
            events += _answer(state, *only.values())
        else:
            break
    return events
