"""Reading a fan's comment. It is one sponsor if it is a tribute's name with sponsoring words."""

import re
from dataclasses import replace

from gamemaker.inbox.matching import Matcher
from gamemaker.inbox.messages import LONGEST_MESSAGE, Gain, Message
from gamemaker.inbox.words import DENIES, Token, Vocabulary

MAY_SPONSOR = "It is not plainly a sponsor for one tribute"
_NO_FAN = "It is not clear who wrote it"
NO_SPONSOR = "It sponsors no tribute"
_SPONSORS = r"(?:spons[oe]r(?:s|ing|ed|ship)?|support(?:s|ing)?|backing)"
_SPONSORING = re.compile(
    rf"""(?:(?:i|im|ill|id|we)\ )?(?:(?:am|will|would)\ )?
    (?:(?:(?:want|like|love|going|choose)\ to|wanna|gonna)\ )?
    (?:(?:(?:give|giving|send|sending)\ )?(?:(?:my|a|one|NUMBER)\ )?
        {_SPONSORS}\ (?:(?:goes|go)\ to\ |to\ |for\ )?)
    NAME(?:\ NAME)*(?:\ (?:with\ )?NUMBER)?(?:\ {_SPONSORS})?
    |(?:NUMBER\ (?:for\ |to\ )?)?NAME(?:\ NAME)*(?:\ NUMBER)?(?:\ {_SPONSORS})?""",
    re.VERBOSE,
)
_NOTHING = re.compile(r"[!.,:+#()*]+|please|pls|plz|today")
_A_NUMBER = re.compile(r"[x×]? ?[1-9][\d,]*(?:k| ?[x×])?")
_ILL_WILL = "hates?|dies?|dead|rip|kill|loses?|loser|sucks|worst|boo+|overrated|annoying"
_AGAINST = re.compile(rf"\b(?:{DENIES}|{_ILL_WILL}|but|except|stop|who|how|why)\b|[?👎❌🚫]")
_OUR_WORDS = frozenset(re.findall(r"[a-z]+", _SPONSORING.pattern))


def read(comment: Message, vocabulary: Vocabulary) -> Message:
    """Turn it from a message by a fan into one about the tribute whom it names."""
    tokens = vocabulary.tokens(comment.text[:LONGEST_MESSAGE])
    naming = [each for each in tokens if each.has("NAME")]
    # A tribute may be called Will.
    naming = [each for each in naming if each.written not in _OUR_WORDS] or naming[-1:]
    names = {
        sense.value: each.written
        for each in naming
        for sense in each.senses
        if sense.kind == "NAME"
    }
    words = " ".join(word for each in tokens for word in _words(each, naming))
    read = replace(comment, fan=comment.who, who="", doubt=NO_SPONSOR)
    if not names:
        if near := _misspelt(words, vocabulary.setting.matcher):
            gain = None if near[1:] else Gain(1)
            return replace(read, who=near[0], gain=gain, doubt=MAY_SPONSOR, group=MAY_SPONSOR)
        return read
    living = [name for name in names if name in vocabulary.setting.living]
    # A name that two tributes share stays as it was written, so that the host is asked.
    is_shared = len(names) > 1 and len(set(names.values())) == 1
    is_one, who = (
        len(names) == 1 or is_shared,
        naming[0].written if is_shared else [*living, *names][0],
    )
    if is_one and _SPONSORING.fullmatch(words) and len(comment.text) <= LONGEST_MESSAGE:
        doubt = "" if comment.who else _NO_FAN
    else:
        doubt = MAY_SPONSOR
    gain = Gain(1) if is_one and not _AGAINST.search(words) else None
    return replace(read, who=who, gain=gain, doubt=doubt, group=doubt)


def _words(token: Token, naming: list[Token]) -> list[str]:
    if token in naming:
        return ["NAME"]
    if _A_NUMBER.fullmatch(token.written):
        return ["NUMBER"]
    means_nothing = token.has("PICTURE", "YES") and not token.written.isalpha()
    return [] if means_nothing else [w for w in token.written.split() if not _NOTHING.fullmatch(w)]


def _misspelt(words: str, matcher: Matcher) -> list[str]:
    """Return who is meant by "I sponsor Opall", "Opalllll" or "#teamopal"."""
    start, _, last = words.rpartition(" ")
    if not (last and _SPONSORING.fullmatch(f"{start} NAME".strip())):
        return []
    return matcher.offers(re.sub(r"^team|(.)\1+$", r"\1", last))
