"""The orders that each shape of phrase gives."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise

from gamemaker.common.text import listed
from gamemaker.inbox.readers.messages import ONLY_ASKS, UNCLEAR_NO
from gamemaker.inbox.readers.phrases import THING, UNPLACED, Phrase
from gamemaker.inbox.readers.tokens import Setting
from gamemaker.inbox.readers.words import Choice, codes, pattern
from gamemaker.orders.kinds import Buy, Order, PassItem, Report, Request, Treat, Use, Vote

_FEELINGS = {
    "FAST": Report(ate=False),
    "PARCH": Report(drank=False),
    "HUNGRY": Report(ate=False),
    "THIRSTY": Report(drank=False),
    "FOOD_PICTURE": Report(ate=True),
    "WATER_PICTURE": Report(drank=True),
}
_COVERS_BOTH = re.compile("(?i)without|skip")
_TAKING = re.compile("(?i)grab|get")
_GOODS = ("ITEM", "FOOD", "WATER")
_ONE_THING = pattern(THING)
_NUMBER_BETWEEN = pattern("(?<!NUMBER|ITEM|FOOD|WATER) (ITEM|FOOD|WATER)+ NUMBER (ITEM|FOOD|WATER)")


class _UnclearError(Exception):
    """Its words say why."""


def read(phrase: Phrase, before: Phrase | None, setting: Setting, sender: str) -> None:
    """Give a phrase its orders. With a doubt, they are only a suggestion."""
    try:
        if reader := _READERS.get(phrase.shape):
            reader(_Deed(phrase, before, setting, sender))
    except _UnclearError as unclear:
        phrase.doubt = str(unclear)


def chosen(choice: Choice) -> Order:
    return Vote(*choice) if choice.poll else Report(answer=choice.key)


def _meal(kind: str, done: bool) -> Report:
    return Report(ate=done) if kind in ("EAT", "FOOD") else Report(drank=done)


def _require(clear: object, doubt: str = UNPLACED) -> None:
    if not clear:
        raise _UnclearError(doubt)


class _Deed:
    def __init__(
        self, phrase: Phrase, before: Phrase | None, setting: Setting, sender: str
    ) -> None:
        self.phrase, self.before, self.setting, self.sender = phrase, before, setting, sender
        self.lead = set(phrase.lead)

    def _done(self, more: int = 0) -> bool:
        """Return whether it is done or denied. Two negations are neither."""
        phrase = self.phrase
        lead, negations = phrase.lead, phrase.negations + more
        denial = next((at for at, kind in enumerate(lead) if kind in ("NOT", "NO")), len(lead))
        _require(negations < 2 and not {"I", "ONLY"} & {*lead[denial:]}, UNCLEAR_NO)
        _require(not (negations and phrase.has("MUCH")), UNCLEAR_NO)
        _require(
            not (
                phrase.past and any(t.written.lower() == "no" for t in phrase.tokens[: len(lead)])
            ),
            UNCLEAR_NO,
        )
        _require(("HAVE", "TO") not in pairwise(lead))
        return not negations

    def consuming(self) -> None:
        phrase = self.phrase
        kind = "EAT" if phrase.shape == "eating" else "DRINK"
        done = self._done(len(phrase.of("NO", "NOTHING")))
        phrase.orders = [_meal(kind, done)]
        _require(done or not phrase.of("FROM"), UNCLEAR_NO)
        _require("ASK" not in self.lead, ONLY_ASKS)
        # "To eat" is a purpose, and "got a drink" may be one bought.
        if done and (self.lead == {"TO"} or "FIND" in self.lead or phrase.of("TO")):
            phrase.strength = "hinted"

    def having(self) -> None:
        phrase, before = self.phrase, self.before
        done = self._done()
        kinds = [kind for kind, _ in groupby(each.kind for each in phrase.of("FOOD", "WATER"))]
        phrase.orders = [_meal(kind, done) for kind in dict.fromkeys(kinds)]
        several = len(phrase.orders) > 1
        covers_both = phrase.of("OR") or any(_COVERS_BOTH.match(t.written) for t in phrase.tokens)
        _require(not phrase.of("OR") if done else covers_both or not several, UNCLEAR_NO)
        if not done:
            ran_out = phrase.of("LEFT") or any("out" in t.written.lower() for t in phrase.tokens)
            phrase.strength = "implied" if ran_out else "said"
            return
        # "I have water" is what they carry. "I'll have", "had" and "eat and have" are a drink.
        owns = any(t.written.lower() in ("have", "has") for t in phrase.tokens)
        listed_ = before and before.orders and not before.past and "HAVE" not in before.lead
        owns &= not ({"WILL", "TO"} & self.lead or (listed_ and "I" not in self.lead))
        wishes = {"FIND", "ASK"} & self.lead or (
            "HAVE" not in self.lead and {"WANT", "GO", "TO", "BE", "WILL"} & self.lead
        )
        goes_on = before and phrase.bare and "STOP" not in phrase.clause.after
        goods = before and (
            before.shape in ("buying", "getting", "giving", "saving") or before.has("FIND")
        )
        counted = (
            phrase.of("NUMBER")
            and "HAVE" not in self.lead
            and not (before and before.shape == "using")
        )
        if counted or ("ASK" in self.lead and phrase.of("NUMBER")):
            self.getting()
        elif owns or wishes or phrase.of("LEFT", "EAT", "DRINK") or (goes_on and goods):
            phrase.strength = "hinted"

    def saving(self) -> None:
        _require(self._done(), UNCLEAR_NO)
        self.phrase.orders = [_meal(each.kind, False) for each in self.phrase.of("FOOD", "WATER")]
        self.phrase.strength = "hinted" if self.phrase.of("MUCH") else "implied"

    def feeling(self) -> None:
        kind = self.phrase.core[0].kind
        self.phrase.orders = [_FEELINGS[kind]]
        self.phrase.strength = "said" if kind in ("FAST", "PARCH") else "hinted"
        _require(self._done(), UNCLEAR_NO)

    def both(self) -> None:
        word = self.phrase.core[0]
        _require(self._done() and word.written.lower() != "no", UNCLEAR_NO)
        self.phrase.orders = [_meal(kind, word.kind == "BOTH") for kind in ("EAT", "DRINK")]
        alone = len(self.phrase.clause.tokens) == len(self.phrase.tokens)
        self.phrase.strength = "implied" if alone else "hinted"
        _require(alone or word.kind == "BOTH", UNCLEAR_NO)

    def place(self) -> None:
        phrase = self.phrase
        away = bool(phrase.of("FLEE", "FROM", "SOURCE"))
        kinds = [each.kind for each in phrase.core]
        _require(not (kinds[0] != "PLACE" and "PLACE" in kinds and {"FLEE", "TO"} <= {*kinds}))
        phrase.orders = [Report(cornucopia=self._done() != away)]
        _require(phrase.has("FLEE", "GO") or not away)
        _require(not {"FIND", "HAVE"} & self.lead or phrase.has("FLEE", "GO"))
        staying_away = phrase.of("PLACE") and phrase.orders == [Report(cornucopia=False)]
        _require(self.setting.day == 1 or staying_away, "The Cornucopia is on Day 1 only")

    def choosing(self) -> None:
        phrase, setting = self.phrase, self.setting
        done = self._done(len(phrase.of("FLEE")[:1]))
        choices = self._choices()
        phrase.orders = [chosen(each) for each in choices]
        _require(len(choices) == 1, "It names more than one option")
        ((poll, key),) = choices
        leading = phrase.tokens[: len(phrase.lead)]
        _require(all(_TAKING.match(each.written) for each in leading if each.kind == "FIND"))
        _require("HAVE" not in self.lead or phrase.has("GO", "CHOOSE", "WILL"))
        # "I'll b there" is not an answer.
        opens = phrase.core[0] is phrase.of("LETTER", "OPTION")[0] and phrase.core[0].written == "b"
        _require(not (opens and phrase.lead[-1:] == ["WILL"]))
        if not done and poll and len(setting.polls[poll]) == 2:
            phrase.orders = [Vote(poll, other) for other in setting.polls[poll] if other != key]
        elif not done:
            phrase.strength = "ruled out"
            _require("NO" not in self.lead and not phrase.clause.denied, UNCLEAR_NO)

    def _choices(self) -> list[Choice]:
        phrase, setting = self.phrase, self.setting
        letters, named = phrase.of("LETTER"), [each for each in phrase.core if each.sense.poll]
        worded = phrase.of("OPTION")
        # In "feast: B" the word says which poll, and not which option.
        if named and (letters or len({each.value for each in worded}) > 1):
            _require(not letters or phrase.of("TO", "WAY", "CHOOSE", "POLL"))
            worded = [each for each in worded if not each.sense.poll]
        polls = [each.sense.poll for each in named] or [each.value.poll for each in worded]
        the_only_one = [] if setting.options or len(setting.polls) != 1 else setting.polls
        poll = next(iter(polls or the_only_one), "")
        options = setting.polls[poll] if poll else setting.options
        for letter in letters:
            _require(options, "There is no question to answer. Ask it first")
            _require(letter.value in options, f"The options are {listed(options)}")
        echoes = [each.sense.echo for each in phrase.of("WAY") if each.sense.echo and worded]
        found = [*(Choice(poll, each.value) for each in letters), *(t.value for t in worded)]
        return list(dict.fromkeys([*found, *(each for each in echoes if each.poll == poll)]))

    def opinion(self) -> None:
        """ "The ridge sounds risky" chooses nothing, but something must then be chosen."""
        first = self.phrase.core[0]
        about: dict[str, Order] = {
            "PLACE": Report(cornucopia=True),
            "LETTER": Report(answer=first.value),
            "FOOD": _meal("FOOD", True),
            "WATER": _meal("WATER", True),
        }
        order = chosen(first.value) if first.kind == "OPTION" else about.get(first.kind)
        self.phrase.orders, self.phrase.strength = [order] if order else [], "mentioned"
        _require(self._done(), UNCLEAR_NO)

    def hearsay(self) -> None:
        """ "Juno can have my food" is said of Juno, but may pass it to her."""
        passes = self.phrase.has("HAVE", "FIND", "GIVE", "WANT") and self.phrase.has(*_GOODS)
        _require(not (passes or self.phrase.has("ALLY")), "It may be an order about someone else")

    def whereabouts(self) -> None:
        self.phrase.orders, self.phrase.strength = [chosen(self.phrase.core[1].value)], "hinted"
        _require(self._done(), UNCLEAR_NO)

    def _goods(self) -> Iterator[tuple[Sequence[str], int | None]]:
        """Yield each thing's possible items, and its number, which a bare plural leaves open."""
        core = self.phrase.core
        kinds = codes(each.kind for each in core)
        _require(not _NUMBER_BETWEEN.search(kinds), "It is not clear what the number counts")
        for thing in _ONE_THING.finditer(kinds):
            tokens = core[slice(*thing.span())]
            items = {each.value for each in tokens if type(each.value) is tuple}
            numbers = [each.value for each in tokens if each.kind == "NUMBER"]
            _require(items, "That is not in the catalogue")
            _require(len(items) == 1 and len(numbers) < 2 and all(numbers))
            named = items.pop()
            plural = tokens[-1].written.lower().endswith("s") and not named[0].endswith("s")
            yield named, numbers[0] if numbers else None if plural else 1

    def _one_each(self, order: Callable[[str, int], Order]) -> None:
        goods = list(self._goods())
        self.phrase.orders = [order(item, uses or 1) for items, uses in goods for item in items]
        for items, uses in goods:
            _require(len(items) == 1, f"That could be {listed(items, 'or')}")
            _require(uses, "It does not say how many")

    def _wanted(self) -> bool:
        """A plain "no" to something in general is no order. To one thing, it may take one back."""
        done = self._done(len(self.phrase.of("NOTHING")))
        _require(done or not self.phrase.of("NAME", *_GOODS), "It may take an order back")
        _require(not done or not self.phrase.of("ANY"))
        self.phrase.strength = "said" if done else "ruled out"
        return done

    def buying(self) -> None:
        if self._wanted():
            self._one_each(Buy)
            _require(self.phrase.orders, "It does not say what to buy")
            _require("FIND" not in self.lead or self.phrase.shape != "buying")

    def getting(self) -> None:
        self.buying()
        paid = self.phrase.of("SPONSORS", "PAID") or {"ASK", "WANT"} & self.lead
        begged = self.phrase.polite and not self.phrase.past and "HAVE" not in self.lead
        _require((paid or begged) and "GO" not in self.lead, "It is not clear whether to buy that")

    def treating(self) -> None:
        if self._wanted():
            self.phrase.orders = [Treat()]
            several = self.setting.living.get(self.sender, 0) > 1
            _require(not (several and self.phrase.of("WHICH_WOUND")), "They have several wounds")

    def using(self) -> None:
        _require(self._wanted(), "It may take an order back")
        bought = [each.item for each in self._bought()]
        items = [item for items, _ in self._goods() for item in items] or bought
        _require(items)
        for item in items:
            jobs = self.setting.items[item]
            _require(jobs, f"There is no rule for using {item}")
            meals = [_meal(job.upper(), True) for job in ("food", "water") if job in jobs]
            made: Sequence[Order] = meals or [Use(item) if "safety" in jobs else Treat()]
            self.phrase.orders += [each for each in made if each not in self.phrase.orders]

    def _names(self) -> list[str]:
        names = [each.sense.names for each in self.phrase.of("NAME")]
        for fitting in names:
            _require(len(fitting) == 1, f"That could be {listed(fitting, 'or')}")
        return [name for (name,) in names]

    def giving(self) -> None:
        self._wanted()
        (receiver,) = self._names()
        self._one_each(lambda item, uses: PassItem(receiver, item, uses))
        if it := self.phrase.of("IT"):
            _require(len(bought := self._bought()) == 1)
            uses = 1 if it[0].written.lower().endswith("one") else bought[0].uses
            self.phrase.orders = [PassItem(receiver, bought[0].item, uses)]

    def _bought(self) -> list[Buy]:
        return [
            each for each in (self.before.orders if self.before else ()) if isinstance(each, Buy)
        ]

    def requesting(self) -> None:
        if self._wanted():
            attack = self.phrase.shape == "attacking"
            self.phrase.orders = [Request("attack" if attack else "ally", n) for n in self._names()]


_READERS: dict[str, Callable[[_Deed], None]] = {
    "eating": _Deed.consuming,
    "drinking": _Deed.consuming,
    "having": _Deed.having,
    "saving": _Deed.saving,
    "feeling": _Deed.feeling,
    "both": _Deed.both,
    "place": _Deed.place,
    "choosing": _Deed.choosing,
    "opinion": _Deed.opinion,
    "hearsay": _Deed.hearsay,
    "whereabouts": _Deed.whereabouts,
    "buying": _Deed.buying,
    "getting": _Deed.getting,
    "treating": _Deed.treating,
    "using": _Deed.using,
    "giving": _Deed.giving,
    "attacking": _Deed.requesting,
    "allying": _Deed.requesting,
}
