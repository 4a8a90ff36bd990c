"""What one column of a form asks, and what each of its cells then says."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import listed, tidy
from gamemaker.inbox.readers.lists import opposite
from gamemaker.inbox.readers.meaning import LONGEST_MESSAGE, understand
from gamemaker.inbox.readers.messages import TWO_THINGS, UNCLEAR_NO, Meaning, report
from gamemaker.inbox.readers.tokens import Vocabulary
from gamemaker.inbox.readers.words import spelt
from gamemaker.orders.kinds import Order, Report, Request, Vote, topic

_YOU = r"(?:you|u|they|(?:your|the)\s(?:tribute|character))"
_OPENING = re.compile(
    rf"""(?ix)^(?:q?\d{{1,2}}[.):]\s*)?
    (?:(?:who|whom|what|which)(?:\s(?:items?|tributes?))?\s)?
    (?:(?:did|do|does|will|would|have|has|are|is)\s{_YOU}\s)?"""
)
_ASIDES = re.compile(
    r"""(?ix)\(?\b(?:y(?:es)?\s?(?:/|or)\s?no?|optional|required|if\sany(?:one|thing)?|q\d{1,2}
    |(?:(?:tick|check|select|choose|pick)\s)?(?:all\sthat\sapply|one)|tick(?:ed)?|boxes
    |notes?|questions|comments?|remarks?|anything\selse|other|responses?|respuesta|r[eé]ponse|antwort)\b\)?"""
)
_BOXES = re.compile(r"(?i)\b(?:tick|check|all that apply)")
_REMARKS = re.compile(
    r"(?i)\b(?:notes?|questions|comments?|remarks?|anything else|message|requests?|why|reason)"
)
_NEUTRAL = {"WH", "I", "WILL", "WANT", "BE", "HAVE", "GO", "TO", "WAY", "WITH", "IT", "TODAY"}
_NEUTRAL |= {"CHOOSE", "ASIDE", "TOPIC", "POLL", "OPTION", "LETTER", "ANY", "FILLER", "PLEASE"}
_NEUTRAL |= {"EAT", "DRINK", "FOOD", "WATER", "PLACE", "FLEE", "FROM", "AT", "AND", "OR"}
_NEUTRAL |= {"PAUSE", "COLON", "STOP", "QUESTION", "FOOD_PICTURE", "WATER_PICTURE"}
_NEEDS_AN_OBJECT = {"BUY", "ATTACK", "ALLY", "GIVE", "USE", "TREAT"}
_NOBODY = re.compile(r"(?i)(no ?(one|body)|none|nothing|neither)\W*")
_YES_AND_MORE = re.compile(
    r"(?i)(yes|yeah|yep|no|nope)\b[\s,.!:-]*(?:i (?:did|do|will|have|am)\W*$|(?=\S))"
)
_PLAIN_NO = re.compile(r"(?i)(?:no\W+)?i (?:did|do|have|wo|am) ?n[o'’]?t\W*")


def option_named(cell: str, options: Mapping[str, str]) -> str | None:
    """Return the one option that a whole cell is, by its letter, its words or both."""
    words = _words(cell)
    fits = [k for k, text in options.items() if words in map(_words, (k, text, f"{k} {text}"))]
    fits = fits if len(fits) < 2 else [key for key in fits if tidy(cell) == options[key]]
    return fits[0] if len(fits) == 1 else None


def _words(text: str) -> list[str]:
    pieces = spelt(text[:LONGEST_SENTENCE])
    return [piece for piece in pieces if piece[0].isalnum()] or list(pieces)


def truth(cell: str, vocabulary: Vocabulary, *, x_is: bool | None) -> bool | None:
    """Read a cell that says only yes or no. `x_is` is what this sheet means by an x."""
    tokens = vocabulary.tokens(cell[:LONGEST_SENTENCE])
    said = [t for t in tokens if t.kind not in ("FILLER", "PLEASE", "STOP", "PAUSE")] or tokens
    if _PLAIN_NO.fullmatch(cell):
        return False
    if len(said) != 1 or len(cell) > LONGEST_SENTENCE:
        return None
    word = said[0].written.lower()
    marks = {"x": x_is, "×": False, "n": False, "f": False, "t": True, "ok": True}
    marks |= {"1": True, "1.0": True, "0": False, "0.0": False}
    return marks.get(
        word,
        {"YES": True, "NO": False, "CROSS": False, "NOT": False if word == "not" else None}.get(
            said[0].kind
        ),
    )


@dataclass(frozen=True)
class Question:
    header: str
    vocabulary: Vocabulary
    plain: Vocabulary
    """Without the day's question, whose words would get in a header's way."""
    x_is: bool | None
    field: str = ""
    """What the host says that it holds."""

    @cached_property
    def _stem(self) -> str:
        """The header as a player's own words: "Did you eat?" is "eat"."""
        words = re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", self.header)
        # A grid has a column for each box, as in "Food and water [Eat]".
        if (box := re.fullmatch(r"(.*)\[(.+)\]", words)) and self._is_neutral(box[1]):
            words = box[2]
        words = _OPENING.sub("", _ASIDES.sub("", words).strip(), count=1)
        words = re.sub(r"(?i)^ha(?:d|ve)\b", "had", words)
        return re.sub(r"(?i)\byour\b", "my", words).replace("?", "").strip(" :*")

    def _kinds(self, words: str) -> set[str]:
        return {token.kind for token in self.vocabulary.tokens(words[:LONGEST_MESSAGE])}

    def _is_neutral(self, words: str) -> bool:
        return self._kinds(_ASIDES.sub("", words)) <= _NEUTRAL

    @cached_property
    def asks_the_question(self) -> bool:
        asked = " ".join(_words(self.vocabulary.setting.question))
        rest = " ".join(_words(self.header)).replace(asked, "")
        found = asked and rest != " ".join(_words(self.header)) and self._is_neutral(rest)
        return self.field == "answer" or bool(found and not self.field)

    @cached_property
    def poll(self) -> str:
        tokens = self.plain.tokens(self.header)
        named = {token.sense.poll for token in tokens} - {""}
        fits = not (self.field or self.asks_the_question) and self._is_neutral(self.header)
        return named.pop() if len(named) == 1 and fits else ""

    @cached_property
    def yes(self) -> Sequence[Order]:
        """What a yes in this column orders."""
        if self.field in ("ate", "drank", "cornucopia"):
            return [report(self.field, True)]
        if self.field or self.asks_the_question:
            return ()
        readings = (understand(self._stem, each) for each in (self.plain, self.vocabulary))
        orders = next((each.orders for each in readings if each.orders and not each.doubt), ())
        return [each for each in orders if not (isinstance(each, Request) and each.words)]

    @cached_property
    def about_another_day(self) -> bool:
        day = re.search(r"(?i)\bday ?(\d{1,3})\b", self.header)
        other = day and int(day[1]) != self.vocabulary.setting.day
        kinds = self._kinds(self.header)
        dated = kinds & {"EARLIER", "LATER"} and "TODAY" not in kinds
        return bool(other or dated) and not (self.field or self.asks_the_question)

    @cached_property
    def is_understood(self) -> bool:
        settled = self.field or self.asks_the_question or self.yes or self.takes_an_object
        return bool(settled) or self._is_neutral(self.header)

    @cached_property
    def takes_an_object(self) -> bool:
        kinds = self._kinds(self._stem)
        return bool(kinds & _NEEDS_AN_OBJECT) and kinds <= _NEUTRAL | _NEEDS_AN_OBJECT | {
            "ITEM",
            "WOUND",
        }

    @property
    def has_boxes(self) -> bool:
        return self.field == "ticked" or bool(_BOXES.search(self.header))

    def says_yes_or_no(self, cell: str) -> bool:
        return truth(cell, self.plain, x_is=True) is not None

    def read(self, cell: str, sender: str) -> Meaning:
        setting = self.vocabulary.setting
        options = setting.polls[self.poll] if self.poll else setting.options
        said = truth(cell, self.plain, x_is=self.x_is)
        yes_or_no = said is not None and not self.asks_the_question
        if not (yes_or_no and not self.poll) and (key := option_named(cell, options)):
            meaning = Meaning([Vote(self.poll, key) if self.poll else Report(answer=key)])
        elif self.yes and (said is not None or _NOBODY.fullmatch(cell)):
            meaning = self._answered(yes=bool(said), none=said is None)
        elif self.takes_an_object:
            nothing = said is False or _NOBODY.fullmatch(cell)
            meaning = Meaning() if nothing else self._completed(cell, sender)
        elif yes_or_no and not (said is False and _REMARKS.search(self.header)):
            meaning = Meaning(doubt=f"It is not clear what “{self.header}” says yes or no to")
        else:
            meaning = self._in_words(cell, sender)
        if self.is_understood or not (meaning.orders or meaning.doubt):
            return meaning
        return replace(meaning, doubt=f"The column “{self.header}” is not understood", unread=())

    def _answered(self, *, yes: bool, none: bool) -> Meaning:
        first, polls = self.yes[0], self.vocabulary.setting.polls
        if yes:
            return Meaning(self.yes)
        if isinstance(first, Vote) and len(polls[first.poll]) == 2:
            return Meaning([Vote(first.poll, k) for k in polls[first.poll] if k != first.option])
        denied = [each for order in self.yes for each in opposite([order])]
        if denied[1:] and not none:
            return Meaning(denied, doubt=UNCLEAR_NO)
        return Meaning(denied)

    def _completed(self, cell: str, sender: str) -> Meaning:
        """Read "Juno" under "Who do you attack?" as "attack Juno"."""
        stem = re.sub(r"(?i)\b(?:any|some)(?:one|body|thing)\b", "", self._stem)
        things = re.sub(
            r"[,;]", " and ", _YES_AND_MORE.sub("", cell) if cell[:3].lower() == "yes" else cell
        )
        whole = understand(cell, self.vocabulary, sender)
        if self._kinds(cell) & _NEEDS_AN_OBJECT and not whole.doubt:
            return whole
        return replace(understand(f"{stem} {things}", self.plain, sender), unread=())

    def _in_words(self, cell: str, sender: str) -> Meaning:
        setting = self.vocabulary.setting
        if _REMARKS.search(self.header) and (
            _NOBODY.fullmatch(cell) or truth(cell, self.plain, x_is=None) is False
        ):
            return Meaning()
        opening = _YES_AND_MORE.match(cell) if self.yes else None
        words = cell[opening.end() :] if opening else cell
        meaning = understand(
            f"{self.poll}: {words}" if self.poll else words, self.vocabulary, sender
        )
        if opening or self.poll:
            meaning = replace(meaning, unread=())
        if opening:
            said = self._answered(yes=opening[1].lower()[0] == "y", none=False)
            meaning = merged([said, meaning])
        if self.asks_the_question and not any(topic(each) == "answer" for each in meaning.orders):
            cure = (
                f"The options are {listed(setting.options)}"
                if setting.options
                else "Ask the question first"
            )
            return replace(meaning, doubt=f"“{cell[:LONGEST_SENTENCE]}” is no option. {cure}")
        if (
            self.yes
            and not meaning.doubt
            and not _answers(meaning.orders, self.yes, cell, self.plain)
        ):
            return replace(meaning, doubt=f"It does not say yes or no to “{self.header}”")
        return meaning


def _answers(orders: Sequence[Order], yes: Sequence[Order], cell: str, words: Vocabulary) -> bool:
    """Whether words under a yes-or-no header settle it. "Food" under "Skipped food" does not."""
    denies = any(False in vars(order).values() for order in yes if isinstance(order, Report))
    verbs = {"EAT", "DRINK", "FLEE", "GO", "NOT"} & {token.kind for token in words.tokens(cell)}
    return bool({*map(topic, orders)} & {*map(topic, yes)}) and bool(verbs or not denies)


def merged(meanings: Sequence[Meaning]) -> Meaning:
    """Put the cells of a row together. Two that disagree are a doubt."""
    orders: list[Order] = []
    doubt = next((each.doubt for each in meanings if each.doubt), "")
    for order in (order for each in meanings for order in each.orders):
        if topic(order) and any(topic(each) == topic(order) and each != order for each in orders):
            doubt = doubt or TWO_THINGS
        orders += [order] if order not in orders else []
    return Meaning(orders, doubt=doubt)
