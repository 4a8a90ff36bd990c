"""What a day asks of a player, each as a choice of one tap. It can change until orders close."""

from collections.abc import Iterator
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.decide.day import bought_and_eaten
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted, listed
from gamemaker.orders import worth
from gamemaker.orders.kinds import VOTE, Buy, choosing, topic
from gamemaker.orders.missing import choices
from gamemaker.orders.offers import Confirmation, Offer, Subject, apart, capital, entries
from gamemaker.orders.prospects import Prospects

_ASKED_AGAIN = "The host changed this after you chose. Choose again."
_FORAGED = "Forage, for free"
_MEALS: dict[str, tuple[ev.Need, str, str]] = {
    "ate": ("food", "eat", "Hungry"),
    "drank": ("water", "drink", "Thirsty"),
}


def day_offers(state: State, me: Tribute, prospects: Prospects | None) -> Iterator[Subject]:
    """Without prospects, orders are closed, and it only shows what is on record."""
    for key, chosen in choices(state, me).items():
        if key == "answer":
            subject = _question(state, me, prospects)
        elif key == "cornucopia":
            subject = _cornucopia(state, me, prospects)
        elif key in _MEALS:
            subject = _meal(state, me, prospects, key)
        else:
            subject = _poll(state.today.polls[key.removeprefix(VOTE)])
        on_record = None if chosen is None else choosing(key, chosen)
        offers = tuple(replace(o, chosen=o.orders[-1] == on_record) for o in subject.offers)
        poll = "" if key == "answer" else key.removeprefix(VOTE)
        cleared = (me.id, poll) in state.today.asked_again
        due = prospects and chosen is None
        yield replace(
            subject,
            offers=offers,
            to_do=subject.to_do if due else "",
            warning=_ASKED_AGAIN if due and cleared else "",
        )


def option_label(letter: str, words: str) -> str:
    return f"{letter}) {words}"


def _option(key: str, letter: str, words: str, note: str) -> Offer:
    return Offer(words, option_label(letter, words), (choosing(key, letter),), note)


def _yes_or_no(key: str, yes: bool, text: str, label: str, note: str = "") -> Offer:
    return Offer(text, label, (choosing(key, yes),), note)


def _question(state: State, me: Tribute, prospects: Prospects | None) -> Subject:
    asked, title = state.today.question, "The question"
    assert asked
    notes = {}
    if asked.correct and not state.taking_orders:
        notes = {me.answers.get(state.day): "Your answer, and wrong"}
        notes |= dict.fromkeys(asked.correct, "Right")
    offers = tuple(
        replace(_option("answer", key, words, notes.get(key, "")), letter=key)
        for key, words in asked.options.items()
    )
    costs: tuple[str, ...] = ()
    if prospects:
        wrong, silent = entries(prospects.wrong_answer()), entries(prospects.no_answer())
        costs = (f"Wrong answer: {wrong}. No answer: {silent}.",)
    return Subject("answer", title, offers, asked.text, details=costs, to_do="answer")


def _cornucopia(state: State, me: Tribute, prospects: Prospects | None) -> Subject:
    title, notes, wins = "The Cornucopia", ["", ""], []
    if prospects:
        going, fleeing = (ev.CornucopiaChosen(1, me.id, went) for went in (True, False))
        risk = prospects.between([going], [fleeing])
        notes = [capital(entries(risk)), "No entries"]
        wins = [" ".join(worth.of_the_cornucopia(state.rules_on(1), risk))]
    offers = (
        _yes_or_no("cornucopia", True, "Go", "Go to the Cornucopia", notes[0]),
        _yes_or_no("cornucopia", False, "Flee", "Flee", notes[1]),
    )
    return Subject("cornucopia", title, offers, details=tuple(wins), to_do="go or flee")


def _meal(state: State, me: Tribute, prospects: Prospects | None, key: str) -> Subject:
    need, verb, lacking = _MEALS[key]
    title = capital(need)
    have = _yes_or_no(key, True, capital(verb), capital(verb))
    skip = _yes_or_no(key, False, "Go without", f"Do not {verb}")
    days = me.days_without(need, state.day) - 1
    details = [f"{lacking}: no {need} for {counted(days, 'day')} before today."] if days > 0 else []
    if prospects:
        without = ev.NeedReported(state.day, me.id, need, False, False)
        cost = prospects.neglect(
            [without], [replace(without, met=True)], "if you miss tomorrow too"
        )
        have, skip = _sourced(state, me, prospects, have), replace(skip, note=capital(cost))
        foraged = have.note == _FORAGED
        details += worth.of_going_without(state.rules_on(state.day), need, foraged=foraged)
    return Subject(key, title, (have, skip), details=tuple(details), to_do=verb)


def _sourced(state: State, me: Tribute, prospects: Prospects, have: Offer) -> Offer:
    """Say where a meal would come from. If it has to be bought, the offer buys it."""
    need, verb, _ = _MEALS[topic(have.orders[0])]
    bought, eaten = bought_and_eaten(state, state.day, me, need)
    if not bought:
        met = eaten[0] if eaten else me.needs[state.day, need]
        pack = f"From your pack: {apart(met.item or need)}"
        return replace(have, note=pack if met.from_pack else _FORAGED)
    item, bill = bought[0].item, prospects.bill([*bought, *eaten])
    if not bill.affordable:
        return replace(have, note=f"You have no {need}, and cannot buy any", possible=False)
    label, orders = f"Buy {apart(item)} and {verb}", (Buy(item, for_meal=need), *have.orders)
    confirm = Confirmation(f"{label}?", f"Buy for {bill.price}", bill.facts)
    note = f"Buy it for {counted(bill.price, 'sponsor')}"
    return Offer(have.text, label, orders, note, price=bill.price, confirm=confirm)


def _poll(poll: ev.PollOpened) -> Subject:
    key, offers = VOTE + poll.name, []
    for letter, each in poll.options.items():
        effects = [
            each.entries and entries(each.entries),
            each.item and f"you get {apart(each.item)}",
        ]
        note = capital(listed(str(effect) for effect in effects if effect))
        offers.append(_option(key, letter, each.text, note))
    unsaid = poll.options.get(poll.silence)
    details = (f"No vote means “{apart(unsaid.text)}”.",) if unsaid else ()
    return Subject(key, poll.name, tuple(offers), details=details, to_do="vote")
