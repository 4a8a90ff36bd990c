"""What one column of a form asks, and what each of its cells then orders."""

import re
from collections.abc import Sequence
from contextlib import suppress

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import listed, tidy
from gamemaker.inbox import grammar
from gamemaker.inbox.layouts.lists import deed_of
from gamemaker.inbox.words import Vocabulary, pieces
from gamemaker.orders.kinds import REPORTED, VOTE, Order, Request, Vote, choosing, topic

_ASKING = re.compile(
    r"""(?ix)^(?:q?\d{1,2}[.):]\s*)?(?:(?:who|whom|what|which)(?:\s(?:items?|tributes?))?\s)?
    (?:(?:did|do|does|will|would|have|has|are|is)\s(?:you|they|(?:your|the)\stribute)\s)?
    (?:(?:want|like)\sto\s)?"""
)
_ASIDES = re.compile(
    r"(?i)\(?\b(?:y(?:es)? ?(?:/|or) ?no?|optional|required|if any\w*"
    r"|any(?:thing|one)(?! else))\b\)?"
)
_ANSWERS = re.compile(
    r"(?i)(?:your |final |today['’]?s )?(?:answer|choice|option|vote|letter|question|q ?\d"
    r"|respuesta|r[eé]ponse|antwort)(?:['’]s letter| to today['’]s question)?\W*"
)
_BOXES = re.compile(r"(?i)\b(?:tick|ticked|check|all that apply)\b")
_REMARKS = re.compile(
    r"(?i)(?:any |other |your )?(?:notes?|questions|comments?|remarks?|anything else|requests?)\b"
)
_ORDERS = re.compile(
    r"(?i)(?:your |today['’]?s )?(?:orders?|reply|response|message|actions?|moves?)\W*"
)
_ELSEWHEN = re.compile(r"(?i)\b(?:yesterday|tomorrow)\b|\bday ?(\d{1,3})\b")
_YES = re.compile(
    r"(?i)(?:y|yes|yeah|yep|true|t|1(?:\.0)?|[✓✔✅☑☒👍])"
    r"(?:\W*(?:please|i (?:did|do|will|have|am)))?\W*"
)
_NO = re.compile(
    r"(?i)(?:n|no|nope|false|f|0(?:\.0)?|not yet|none|nothing|neither|no ?(?:one|body)"
    r"|[×✗✘❌❎✖☐👎🚫])"
    r"(?:\W*(?:thanks|thank you|i (?:did|do|have|wo|am) ?n[o'’]?t))?[^\w?]*"
)
_NOTHING_ELSE = re.compile(
    r"(?i)(?:(?:no|nope|nah|not really|nothing (?:else|really|much)|all good"
    r"|i['’]?m (?:good|fine|ok)|that['’]?s (?:all|it)|thanks|thank you)\b[^\w?]*){1,4}"
)
_TAKES_AN_OBJECT = ("_BUY", "ATTACK", "ALLY", "_USE", "_GIVE")


class Unclear(Exception):  # noqa: N818
    """A cell is for the host. Its text says why."""


def truth(cell: str, x_is: bool | None = None) -> bool | None:
    """Read a cell that says only yes or no. `x_is` is what this sheet means by an x."""
    if cell in ("x", "X"):
        return x_is
    return (
        False if _NO.fullmatch(cell) else True if _YES.fullmatch(cell) and "?" not in cell else None
    )


def _words(text: str) -> str:
    return " ".join(each for each in pieces(text[:LONGEST_SENTENCE]) if each[0].isalnum())


class Column:
    """`field` is what the host says that it holds. `plain` has none of the question's words."""

    def __init__(self, header: str, words: Vocabulary, plain: Vocabulary, field: str = "") -> None:
        self.header, self._words, self._plain, setting = header, words, plain, words.setting
        spaced = re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", header[:LONGEST_SENTENCE])
        # A grid has a column for each box, as in "Food and water [Eat]".
        stem = _ASKING.sub("", _ASIDES.sub("", re.sub(r".*\[(.+)\]$", r"\1", spaced)).strip(), 1)
        self._stem = re.sub(r"(?i)\byour\b", "my", stem).replace("?", "").strip(" :*")
        dated = _ELSEWHEN.search(header)
        is_today = dated and dated[1] and int(dated[1]) == setting.day
        is_over = setting.day != 1 and "cornucopia" in header.casefold()
        asks = setting.question and _words(header).endswith(_words(setting.question) or "?")
        self.is_the_answer = field == "answer" or bool(
            not field
            and (asks or _ANSWERS.fullmatch(header) or header.lower() == f"day {setting.day}")
        )
        self.is_for_another_day = bool(
            (is_over or (dated and not is_today)) and not (field or self.is_the_answer)
        )
        self.has_boxes = field == "ticked" or bool(not field and _BOXES.search(header))
        tokens = plain.tokens(self._stem)
        self._is_in_our_words = bool(tokens) and all(token.senses for token in tokens)
        self._takes_an_object = len(tokens) == 1 and tokens[0].has(*_TAKES_AN_OBJECT)
        polls = [poll for poll in setting.polls if _words(poll).endswith(_words(self._stem) or "?")]
        self._poll = polls[0] if len(polls) == 1 and not (field or self.is_the_answer) else ""
        self.yes: Sequence[Order] = ()
        """What a yes in this column orders."""
        if field in REPORTED[1:]:
            self.yes = [choosing(field, True)]
        elif not (field or self.is_the_answer):
            self.yes = deed_of(self._stem, plain) or deed_of(self._stem, words)

    @property
    def is_understood(self) -> bool:
        asks = (
            self.is_the_answer or self.yes or self.has_boxes or self._takes_an_object or self._poll
        )
        return bool(asks or _REMARKS.match(self.header) or _ORDERS.fullmatch(self.header))

    def option_in(self, cell: str, *, by_letter: bool = True) -> Order | None:
        """Return the one option that a whole cell is, by its letter, its words or both."""
        setting, said = self._words.setting, _words(cell) or cell
        options = setting.polls[self._poll] if self._poll else setting.options
        forms = {k: (w, f"{k} {w}", *([k] if by_letter else ())) for k, w in options.items()}
        fits = [key for key in forms if said in (_words(each) or each for each in forms[key])]
        fits = fits if len(fits) < 2 else [key for key in fits if tidy(cell) == options[key]]
        about = VOTE + self._poll if self._poll else "answer"
        return choosing(about, fits[0]) if len(fits) == 1 and "?" not in cell[-1:] else None

    def read(self, cell: str, sender: str, x_is: bool | None) -> Sequence[Order]:
        said = truth(cell, x_is)
        if (self.is_the_answer or self._poll) and (option := self.option_in(cell)):
            return [option]
        if self.yes and said is not None:
            return self.yes if said else self._no(cell)
        if said is False and (self._takes_an_object or _REMARKS.match(self.header)):
            return ()
        if self._takes_an_object or self.yes or self._poll:
            with suppress(Unclear):
                return self._completed(cell, sender)
        orders = grammar.read(cell, self._words, sender)
        if _REMARKS.match(self.header) and orders is None and len(cell) <= LONGEST_SENTENCE:
            return [] if _NOTHING_ELSE.fullmatch(cell) else [Request(words=tidy(cell))]
        return self._as_asked(orders)

    def _no(self, cell: str) -> Sequence[Order]:
        first, polls = self.yes[0], self._words.setting.polls
        if isinstance(first, Vote) and len(polls[first.poll]) == 2:
            return [Vote(first.poll, key) for key in polls[first.poll] if key != first.option]
        if self.yes[1:] and not re.match(r"(?i)none|nothing|neither", cell):
            raise Unclear(f"It is not clear which part of “{self.header}” this denies")
        deeds = ((topic(each), each) for each in self.yes if topic(each) in REPORTED[1:])
        return [choosing(deed, not getattr(order, deed)) for deed, order in deeds]

    def _completed(self, cell: str, sender: str) -> Sequence[Order]:
        """Read "Juno" under "Who do you attack?" as "attack Juno"."""
        things = re.sub(r"[,;]", " and ", re.sub(r"(?i)^yes\W+", "", cell))
        opening = f"{self._poll}:" if self._poll else self._stem
        orders = grammar.read(
            f"{opening} {things}", self._words if self._poll else self._plain, sender
        )
        # The header's own deed must come from the cell, and not from the header alone.
        if not orders or (self.yes and len(orders) != len(self.yes)):
            raise Unclear
        return orders

    def _as_asked(self, orders: Sequence[Order] | None) -> Sequence[Order]:
        topics, options = {topic(each) for each in orders or ()}, self._words.setting.options
        if self.is_the_answer and "answer" not in topics:
            cure = f"The options are {listed(options)}" if options else "Ask the question first"
            raise Unclear(f"It is no option. {cure}")
        if self.header and not (self.is_understood or self._is_in_our_words):
            raise Unclear(f"The column “{self.header}” is not understood")
        if orders is None or not topics.issuperset(map(topic, self.yes)):
            raise Unclear(f"It is not a plain answer to “{self.header}”" if self.header else "")
        return orders
