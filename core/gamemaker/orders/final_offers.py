"""What a player can do that cannot be taken back: treat, use, pass, buy and ask."""

from collections.abc import Iterator
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.rules import items
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute, Wound
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import counted, signed
from gamemaker.orders import worth
from gamemaker.orders.kinds import Buy, PassItem, Request, Treat, Use
from gamemaker.orders.offers import Blank, Confirmation, Offer, Subject, apart, capital, entries
from gamemaker.orders.prospects import Prospects
from gamemaker.orders.words import items_in_words


def wounds(state: State, me: Tribute, prospects: Prospects | None) -> Iterator[Subject]:
    for wound in items.wounds_by_urgency(me, state.open_day):
        title = f"{capital(wound.severity)} wound, from Day {wound.day}"
        needs = items.remedies_in_words(items.REMEDIES[wound.severity])
        subject = Subject(f"treat {wound.day}", title, (), details=(f"Needs {needs}",))
        if not worth.wound_counts(state.rules_on(state.open_day), wound.severity):
            yield replace(
                subject, details=("Leaving it open costs nothing, so it needs no treatment.",)
            )
        else:
            yield _treatable(state, me, prospects, wound, subject, needs) if prospects else subject


def _treatable(
    state: State, me: Tribute, prospects: Prospects, wound: Wound, subject: Subject, needs: str
) -> Subject:
    bought, treated = items.bought_and_treated(state, state.day, me, wound)
    bill = prospects.bill([*bought, treated])
    buys = items_in_words({each.item: each.uses for each in bought})
    short = "" if bill.affordable else f", and you have {bill.balance}"
    price = f"Costs {counted(bill.price, 'sponsor')}{short}" if bought else "Your pack has it all"
    confirm = Confirmation(
        f"Treat your {wound.severity} wound?",
        f"Treat for {bill.price}" if bill.price else "Treat it",
        (("It uses", needs), ("You buy", buys or "Nothing"), *bill.facts),
    )
    label, order = f"Treat the wound from Day {wound.day}", Treat(wound.day, bool(bought))
    offer = Offer(
        "Treat", label, (order,), price, price=bill.price, possible=bill.affordable, confirm=confirm
    )
    cost = prospects.neglect([], [replace(treated, used={})], "tomorrow")
    return replace(subject, offers=(offer,), warning=f"Untreated: {cost}")


def pack(state: State, me: Tribute, prospects: Prospects | None) -> Iterator[Subject]:
    for item, uses in (+me.pack(state.open_day)).items():
        offers = tuple(_with_an_item(state, me, item, uses)) if prospects else ()
        yield Subject(f"pack {item}", capital(item), offers, details=(f"{uses} in your pack",))


def _with_an_item(state: State, me: Tribute, item: str, uses: int) -> Iterator[Offer]:
    if item in items.serving_as(state.rules_on(state.day), "safety"):
        label = f"Use {apart(item)}"
        facts = ("Death wheel today", "You are off it"), ("Left in your pack", f"{uses - 1}")
        confirm = Confirmation(f"{label}?", "Use it", facts)
        needed = me.id not in state.today.protected
        note = "" if needed else "You are already off today's death wheel"
        yield Offer("Use", label, (Use(item),), note, possible=needed, confirm=confirm)
    label, blanks = f"Pass {apart(item)}", [Blank("receiver", "To", "tribute")]
    if uses > 1:
        blanks.append(Blank("uses", "How many", "count", uses))
    confirm = Confirmation(f"{label} on?", "Pass it")
    yield Offer("Pass", label, (PassItem("", item),), confirm=confirm, blanks=tuple(blanks))


def shop(state: State, me: Tribute, prospects: Prospects | None) -> Iterator[Subject]:
    rules = state.rules_on(state.day)
    for name in rules.catalogue:
        price, uses = items.price_of(rules, name), worth.of_an_item(rules, name)
        if not prospects or price is None or not uses:
            continue
        bill = prospects.bill([ev.GiftReceived(state.day, me.id, name, 1, price)])
        terms = [
            counted(price, "sponsor"),
            f"{entries(bill.change)} today" if bill.change else "",
            "" if bill.affordable else "more than you have",
        ]
        label, note = f"Buy {apart(name)}", " · ".join(filter(None, terms))
        confirm = Confirmation(f"{label}?", f"Buy for {price}", bill.facts)
        offer = Offer(
            "Buy", label, (Buy(name),), note, price=price, possible=bill.affordable, confirm=confirm
        )
        yield Subject(f"buy {name}", capital(name), (offer,), details=tuple(uses))


def requests(state: State, prospects: Prospects | None) -> Subject:
    fight = alliance = ""
    if prospects:
        lost, won = (entries(prospects.per(fact, 0)) for fact in ("fights_lost", "fights_won"))
        points = state.rules_on(state.day).approval_fight
        won += f" and {signed(points)} approval" if points else ""
        fight = f"A coin decides. Losing gives {lost} today. Winning gives {won}."
        paired = entries(prospects.per("alliance_size", 1, later=1))
        alliance = f"Compared with being alone, one ally gives {paired} each day."
    who = Blank("target", "Who?", "tribute")
    more = Blank("words", "Anything to add? (optional)", "words", LONGEST_SENTENCE, required=False)
    words = Blank("words", "What do you ask for?", "words", LONGEST_SENTENCE)
    offers = (
        Offer("Attack", "Ask to attack", (Request("attack"),), fight, blanks=(who, more)),
        Offer("Ally", "Ask to ally with", (Request("ally"),), alliance, blanks=(who, more)),
        Offer("Other", "Ask for anything else", (Request("other"),), blanks=(words,)),
    )
    return Subject(
        "request", "Ask the host", offers, details=("Nothing happens until the host accepts.",)
    )
