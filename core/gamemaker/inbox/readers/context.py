"""How a message's phrases bear on one another: a shared "not", another day, a change of mind."""

from collections.abc import Iterator, Sequence

from gamemaker.inbox.readers.clauses import MEALS
from gamemaker.inbox.readers.messages import SOMEONE_ELSE, TWO_THINGS, UNCLEAR_NO, WHICH_DAY
from gamemaker.inbox.readers.phrases import TIMES, UNPLACED, Phrase
from gamemaker.orders.kinds import Order, Report, Request, Treat, Vote, topic

CHANGES = {"CHANGE", "RETRACT"}
TAKEN_BACK = "It may take something back"
_HINT = "It hints at this, but does not say so"


def spread_negation(phrase: Phrase, before: Phrase | None) -> None:
    """ "Didn't eat or drink" denies both, and "didn't eat and drank" only one."""
    denied = (
        before and before.clause is phrase.clause and (before.negations or before.of("NOTHING"))
    )
    if not (before and denied):
        if phrase.joined == "OR":
            phrase.doubt = "It gives a choice"
    elif phrase.joined == "OR":
        phrase.negations += 1
    elif phrase.bare and phrase.shape != "talk" and not phrase.clause.denied:
        perfect = any(t.written.lower().startswith(("ha", "aint")) for t in before.tokens)
        apart = before.shape in ("place", "choosing") and phrase.shape != before.shape
        lettered = phrase.core and phrase.core[0].kind == "LETTER"
        if not (apart or lettered or (phrase.past and not before.past and not perfect)):
            phrase.doubt = UNCLEAR_NO


def check_neighbours(phrase: Phrase, before: Phrase | None) -> None:
    if "BECAUSE" in phrase.clause.after and not phrase.negations and phrase.shape == "having":
        phrase.strength = "hinted"
    if before is None:
        return
    same_sentence = phrase.joined != "FIRST" or "STOP" not in phrase.clause.after
    if (
        same_sentence
        and before.shape in ("talk", "hearsay")
        and before.has("NAME", "WHOSE", "THEY")
    ):
        phrase.doubt = phrase.doubt or (SOMEONE_ELSE if phrase.bare and bool(phrase.orders) else "")
    # In "creek water" and "eat the red ones", the option's word may only describe the meal.
    edges = {before.tokens[-1].kind, phrase.tokens[0].kind}
    if not phrase.joined and "OPTION" in edges:
        describes = before.tokens[-1].kind in ("EAT", "DRINK") or phrase.shape == "having"
        phrase.doubt = phrase.doubt or (UNPLACED if describes and bool(edges & MEALS) else "")


def drop_the_stranded(found: Sequence[Phrase]) -> None:
    """ "Didn't bother eating" and "buy a dozen food" are doubts that must suggest no meal."""
    loose = False
    for phrase in found:
        loose &= not phrase.joined
        if phrase.shape == "stray":
            loose |= phrase.has("NOT", "NO", "BUY", "GIVE")
        elif loose:
            phrase.orders, loose = [], False


def leave_out_other_days(found: Sequence[Phrase]) -> None:
    """Drop what is dated to another day, and doubt what may share its date."""
    for at, phrase in enumerate(found):
        times = {each.kind for each in phrase.tokens} & TIMES
        if not times - {"TODAY"} or phrase.shape == "question":
            continue
        following = found[at + 1 : at + 2]
        runs_on = phrase.tokens[-1].kind in TIMES and following and not following[0].joined
        ordering = phrase.shape == "talk" and any(each.orders for each in found)
        if len(times) > 1 or runs_on or ordering or phrase.negations or phrase.has("NOTHING"):
            phrase.doubt = WHICH_DAY
        phrase.orders = []
        for other in _sharing(found, at):
            if other.orders and not (other.past and "LATER" in times):
                other.doubt = other.doubt or WHICH_DAY


def _sharing(found: Sequence[Phrase], at: int) -> Iterator[Phrase]:
    """Yield the phrases that are listed together with that one."""

    def listed_with(later: Phrase) -> bool:
        apart = later.joined == "FIRST" and later.clause.after & {"STOP", "BUT", "BECAUSE"}
        return later.bare and not apart

    for step in (1, -1):
        place = at
        while 0 <= place + step < len(found) and listed_with(found[max(place, place + step)]):
            place += step
            if found[place].has(*TIMES) or (step < 0 and found[place].of("LETTER")):
                break
            yield found[place]


def together(found: Sequence[Phrase]) -> list[Order]:
    """Return the orders in their order, with one for each topic."""
    kept: dict[object, tuple[Order, Phrase]] = {}
    replaceable: set[object] = set()
    for phrase in found:
        if phrase.joined == "FIRST" and phrase.clause.after & {*CHANGES, "INSTEAD"}:
            replaceable = set(kept)
            replaces = any(topic(order) in kept for order in phrase.orders)
            if kept and not replaces and phrase.clause.after & CHANGES:
                phrase.doubt = phrase.doubt or TAKEN_BACK
        for order in phrase.orders if phrase.strength == "said" else ():
            key = topic(order) or (order if isinstance(order, Treat | Request) else id(order))
            if kept.get(key, (order,))[0] != order and key not in replaceable:
                phrase.doubt = kept[key][1].doubt = TWO_THINGS
            replaceable.discard(key)
            kept[key] = order, phrase
    orders = {key: order for key, (order, _) in kept.items()}
    changed = any(each.clause.after & CHANGES for each in found)
    for phrase in found:
        _add_the_weaker(phrase, orders, changed=changed)
        _add_what_only_denies(phrase, orders, changed=changed)
    return list(orders.values())


def _add_the_weaker(phrase: Phrase, orders: dict[object, Order], *, changed: bool) -> None:
    # In "B, feast: not A" the letter that is ruled out may be the poll's.
    voted = phrase.of("LETTER") and any(isinstance(each, Vote) for each in orders.values())
    for order in phrase.orders:
        said = orders.get(topic(order))
        meal = topic(order) in ("ate", "drank")
        if phrase.strength == "implied":
            if changed and said not in (None, order):
                phrase.doubt = phrase.doubt or TAKEN_BACK
            orders.setdefault(topic(order), order)
        elif phrase.strength == "hinted" and (said is None or not (meal or said == order)):
            phrase.doubt = phrase.doubt or _HINT
            orders.setdefault(topic(order), order)
        elif phrase.strength == "mentioned" and said is None:
            phrase.doubt = phrase.doubt or _HINT
        elif phrase.strength == "ruled out" and (changed or voted or said in (None, order)):
            phrase.doubt = phrase.doubt or UNCLEAR_NO


def _add_what_only_denies(phrase: Phrase, orders: dict[object, Order], *, changed: bool) -> None:
    """ "Just water" also says that there was no meal, but "just drank" only says when."""
    if not phrase.has("ONLY") or len(phrase.orders) != 1 or phrase.negations:
        return
    when = any(t.written.lower() != "only" for t in phrase.tokens if t.kind == "ONLY")
    other = {"ate": Report(drank=False), "drank": Report(ate=False)}.get(topic(phrase.orders[0]))
    if other and not (when and (phrase.past or phrase.has("HAVE"))):
        denied = orders.setdefault(topic(other), other) == other
        if changed and not denied:
            phrase.doubt = phrase.doubt or TAKEN_BACK
