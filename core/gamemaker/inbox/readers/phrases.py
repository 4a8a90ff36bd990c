"""Reading one clause as phrases. A word that fits no phrase is a doubt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from gamemaker.inbox.readers.clauses import Clause
from gamemaker.inbox.readers.tokens import Token
from gamemaker.inbox.readers.words import Sense, codes, pattern
from gamemaker.orders.kinds import Order

Strength = Literal["said", "implied", "hinted", "mentioned", "ruled out"]
TIMES = {"TODAY", "EARLIER", "LATER"}
UNPLACED = "It is not clear what this means here"

ANY_OPTION = {"go", "going", "take", "taking", "way", "in", "on", "get", "to"}
_IN_AN_ANSWER = {"GO", "WAY", "FIND", "FLEE", "ATTACK", "ALLY", "SAVE", "GIVE", "FOOD", "WATER"}
_IN_AN_ANSWER |= {"TALK", "ACT", "PROP", "THEY", "SOURCE", "USE", "TREAT", "WOUND", "ITEM"}
_LEAD = "(I|WILL|ASK|WANT|BE|HAVE|GO|TO|FIND|NOT|NO|ONLY|TODAY|EARLIER|LATER)*"
_TRAIL = "(TODAY|EARLIER|LATER|ONLY(?=$|AND))*"
_MEAL = "(NUMBER|MUCH|ANY)* (FOOD|WATER)+ (MUCH|LEFT|IT|WAY(?=$|AND|TODAY))*"
THING = "NUMBER? (ITEM|FOOD|WATER)+ (NUMBER(?!ITEM|FOOD|WATER))?"
_THINGS = f"{THING} ((AND|(?=NUMBER)) {THING})*"
_WOUND = "(WHICH_WOUND|WOUND)+"
_PAYING = "((WITH|FROM) SPONSORS|PAID)"
_NAMES = "NAME (AND NAME)*"
_SCAFFOLD = "I|WILL|WANT|BE|GO|TO|WITH|IT|ONLY|TODAY|CHOOSE|TOPIC|POLL"
_CHAT = f"""{_SCAFFOLD}|TALK|ASIDE|SEEM|PROP|HAVE|WAY|AT|FROM|MUCH|ANY|THEY|NAME|WHOSE|WH|WOUND
    |SPONSORS|EARLIER|LATER|FIND(?!ITEM|FOOD|WATER)|NUMBER(?=TALK)|TALLY|RANK|SOURCE"""
_SHAPES = {
    "eating": """EAT (WAY(?!OPTION))? (NOTHING|(NO|ONLY)? (NUMBER|MUCH|ANY)* FOOD+ (AND FOOD+)*
        |IT|MUCH|ANY)? MUCH? | NOTHING TO EAT | ANY TO EAT""",
    "drinking": """DRINK (WAY(?!OPTION))? (NOTHING|(NO|ONLY)? (NUMBER|MUCH|ANY)* (SOURCE|OPTION)?
        WATER+|IT|MUCH|ANY)? MUCH? (FROM (WATER+|SOURCE|OPTION))?
        | NOTHING TO DRINK | ANY TO DRINK""",
    "having": f"""(BOTH TO?|^WITH)? {_MEAL} ((AND|OR) {_MEAL})* (TO (EAT|DRINK))?
        ((FROM|AT) (SOURCE|OPTION))? BOTH?""",
    "saving": f"SAVE ({_MEAL} (AND {_MEAL})*|SPONSORS|ITEM|IT|MUCH) FOR_LATER?",
    "feeling": "FAST|PARCH|HUNGRY|THIRSTY|FOOD_PICTURE|WATER_PICTURE",
    "both": "BOTH|NOTHING|NO(?=$)",
    "place": """(FLEE|FROM|TO|WAY|WITH)* PLACE (TO? (GO|FLEE) WAY?(?=$|AND))?
        (PLACE|IT BE|I GO(?=$|AND))?
        | FLEE+ (?!FROM|OPTION|LETTER) ((TO|WAY)+ (SOURCE|PROP))? | (?<=GO) (TO|WAY)+ SOURCE""",
    "choosing": """(CHOOSE|GO|BE|TO|WAY|WITH|TOPIC|IT|FLEE FROM?|POLL|WILL|I|(?<=TOPIC) AT)*
        (OPTION|LETTER) ((WAY|TO|TOPIC|IT|AT|GO(?=WAY))* (OPTION|LETTER|POLL))*
        ((TOPIC|WAY|IT|(AT|WAY) (IT|TOPIC|PROP))+ (?=$|AND|TODAY) | TOPIC*)
        (IT BE|I GO(?=$|AND)|BE? CHOOSE+(?=$|AND|TODAY|EAT|DRINK))?""",
    "opinion": f"""(OPTION|LETTER|PLACE|FOOD|WATER|ITEM)+ TOPIC? (BE|SEEM|ASIDE)
        (?=({_CHAT}|NOT)* (TALK|ACT)) ({_CHAT}|ACT)+ (?=$|AND) | (OPTION|PLACE)+ SEEM (?=$|AND)""",
    "whereabouts": "(FROM|AT) OPTION",
    "buying": f"""(BUY (I|TO)?|(SPEND|USE) (MUCH|NUMBER)? SPONSORS? (WAY|TO BUY|TO FIND|TO)
        |SPONSORS TO? (BUY|FIND) I?) {_THINGS} (TO {_WOUND}|FOR_LATER|{_PAYING})*
        | BUY (ANY|NOTHING) | BUY(?=$|AND)""",
    "getting": f"I? (?=NUMBER|ITEM|.*(SPONSORS|PAID)) {_THINGS} (TO {_WOUND}|FOR_LATER|{_PAYING})*",
    "treating": f"""(TREAT|ITEM(?=WHICH_WOUND|WOUND|I WAY)) (WAY|TO(?=WHICH_WOUND|WOUND))?
        ({_WOUND}|IT|I(?=$|AND|WAY|WITH|TODAY))? WAY? (WITH (IT|ITEM (AND ITEM)*))?
        | {_WOUND} TREAT""",
    "using": f"USE (IT|{_THINGS}) ((WAY|TO TREAT|TO) ({_WOUND}|I|IT))?",
    "giving": f"GIVE (NAME {_THINGS}|({_THINGS}|IT) WAY? TO NAME)",
    "attacking": f"ATTACK (WAY|TO|WITH)? ({_NAMES}|ANY) (WITH (ITEM|PROP))?",
    "allying": f"ALLY (WAY|TO|WITH)* ({_NAMES}|ANY)",
}
_PATTERNS = {
    shape: pattern(f"(?P<lead>{_LEAD}) (?P<core>{core}) {_TRAIL}")
    for shape, core in _SHAPES.items()
}
_OWN_CLAUSE = "(?=$|AND)"
_SMALL_TALK = pattern(f"(({_SCAFFOLD})+ | (?=({_CHAT})* TALK) ({_CHAT})+) {_OWN_CLAUSE}")
_OTHER_DEED = pattern(f"(?=({_CHAT})* ACT) ({_CHAT}|ACT|FIND|ASK|ITEM)+ {_OWN_CLAUSE}")
# Whatever is said of another tribute, so long as each word is known.
_HEARSAY = pattern(
    "(NAME|WHOSE) (AND NAME)* (?!AND|I|OR)"
    " ((?!UNKNOWN|UNCLEAR|HANDLE|LETTER|SUBJECT|AND SUBJECT) .)+ (?=$|AND SUBJECT)"
)


@dataclass
class Phrase:
    shape: str
    clause: Clause
    tokens: Sequence[Token]
    lead: Sequence[str] = ()
    """The kinds of the words before its core, as in "I will not"."""
    core: Sequence[Token] = ()
    joined: str = ""
    """"AND" or "OR", if one leads to it, or "FIRST" at the start of its clause."""
    negations: int = 0
    polite: bool = False
    """Its message says please."""
    orders: list[Order] = field(default_factory=list)
    strength: Strength = "said"
    doubt: str = ""

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.tokens)

    def of(self, *kinds: str) -> list[Token]:
        return [each for each in self.core if each.kind in kinds]

    @property
    def past(self) -> bool:
        return any(each.sense.past for each in self.tokens)

    @property
    def bare(self) -> bool:
        """Whether it has no subject or helping verb of its own, and so leans on the one before."""
        return not set(self.lead) - {"TO"}


def phrases(clause: Clause) -> Iterator[Phrase]:
    tokens, at, joined = clause.tokens, 0, "FIRST"
    kinds = codes(each.kind for each in tokens)
    echoes = codes(_as_an_answer(each).kind for each in tokens)
    while at < len(tokens):
        if tokens[at].kind in ("AND", "OR"):
            joined, at = "OR" if joined == "OR" else tokens[at].kind, at + 1
            if at == len(tokens) and joined == "OR":
                yield Phrase("stray", clause, tokens[-1:], doubt=UNPLACED)
            continue
        phrase = _longest(clause, kinds, echoes, at, opens=bool(joined))
        phrase.joined, joined = joined, ""
        at += len(phrase.tokens)
        yield phrase


def _longest(clause: Clause, kinds: str, echoes: str, at: int, *, opens: bool) -> Phrase:
    tokens = clause.tokens
    fits = [(found, shape) for shape, each in _PATTERNS.items() if (found := each.match(kinds, at))]
    if (echoed := _PATTERNS["choosing"].match(echoes, at)) and _is_the_better(echoed, fits, tokens):
        for place in range(*echoed.span("core")):
            tokens[place] = _as_an_answer(tokens[place])
        fits = [(echoed, "choosing")]
    if fits:
        found, shape = max(fits, key=lambda fit: fit[0].end())
        lead = [each.kind for each in tokens[slice(*found.span("lead"))]]
        core = tokens[slice(*found.span("core"))]
        negations = sum(kind in ("NOT", "NO") for kind in lead)
        return Phrase(shape, clause, tokens[at : found.end()], lead, core, negations=negations)
    if opens or (_is_the_subject(tokens[at]) and not any(t.kind == "NOT" for t in tokens[:at])):
        subjects = codes("SUBJECT" if _is_the_subject(each) else each.kind for each in tokens)
        for shape, rest in (
            ("hearsay", _HEARSAY.match(subjects, at)),
            ("other", _OTHER_DEED.match(kinds, at)),
            ("talk", _SMALL_TALK.match(kinds, at)),
        ):
            if rest and (opens or {"TALK", "ACT"} & {t.kind for t in tokens[at : rest.end()]}):
                return Phrase(shape, clause, tokens[at : rest.end()])
    return Phrase("stray", clause, tokens[at : at + 1], doubt=UNPLACED)


def _is_the_subject(token: Token) -> bool:
    return token.kind in ("I", "WILL") and token.written[0] in "iI"


def _as_an_answer(token: Token) -> Token:
    """Return an everyday word as it would read in an answer, if the day's question has it."""
    if token.kind not in _IN_AN_ANSWER or not token.sense.asked:
        return token
    if token.sense.echo and token.kind != "THEY" and token.written.lower() not in ANY_OPTION:
        return replace(token, kind="OPTION", sense=Sense("OPTION", token.sense.echo))
    return token if token.kind in ("GO", "WAY") else replace(token, kind="TOPIC")


def _is_the_better(
    echoed: re.Match[str], fits: Sequence[tuple[re.Match[str], str]], tokens: Sequence[Token]
) -> bool:
    """The everyday reading wins a tie, and a lone echo must end its clause."""
    ends = [each.kind for each in tokens[echoed.end() : echoed.end() + 1]] in ([], ["AND"])
    return ends and all(found.end() < echoed.end() for found, _ in fits)
