"""Words that stand where a name or an alliance would, and are not one."""

import re

from gamemaker.roster.headers import plain_words


class Phrases:
    """Phrases of one meaning: a telling word, alone or with words that only keep it company."""

    def __init__(self, telling: str, company: str) -> None:
        self._telling = re.compile(rf"\b(?:{telling})\b")
        self._company = re.compile(rf"(?:\b(?:{company})\b| )*")

    def __contains__(self, text: str) -> bool:
        rest, found = self._telling.subn("", plain_words(re.sub(r"[()\[\]#]", " ", text[:200])))
        return bool(found and self._company.fullmatch(rest))


_SEX = "(?:fe)?males?|girls?|boys?|m|f"
_SEAT = "spots?|slots?|seats?|spaces?|places?|positions?|tributes?|names?|players?|entry"
_UNDECIDED = (
    "t ?b ?[acd]|to be (?:decided|determined|announced|confirmed|added|filled|named|chosen|reaped)"
    "|n a|undecided|pending|coming soon"
)
_AROUND_A_SEAT = (
    rf"{_SEAT}|{_SEX}|\d+|an?|one|two|this|is|are|still|yet|now|for|currently|left|both|here|more"
    "|last|dm|pm|message|ask|comment|me|us|to|claim|join|apply|sign ups?|please"
    "|pls|some(?:one|body)"
    "|reply|answer|form|confirmation|later|soon"
)
_MIGHT_BE_A_NAME = "none|na|null|nobody|no one|free|blank|unknown|taken|closed|missing|x{3,}"

EMPTY_SEATS = Phrases(
    f"{_UNDECIDED}|open|vacant|vacancy|reserved|empty|available|unclaimed|unfilled|unassigned"
    "|placeholder|on hold|up for grabs|not (?:yet )?(?:taken|filled|claimed|chosen|decided)"
    "|(?:looking|waiting) (?:for|on)|still (?:looking|waiting)|awaiting|to come|no idea|idk|dunno"
    "|(?:not sure|do ?n ?t know)|needed|needs?|(?:your|insert) name|name here"
    f"|(?:{_MIGHT_BE_A_NAME}|no|spare|held|saved) (?:{_SEAT}|yet)"
    f"|(?:{_SEAT}) (?:{_MIGHT_BE_A_NAME}|wanted|held|saved)",
    _AROUND_A_SEAT,
)
PERHAPS_EMPTY_SEATS = Phrases(_MIGHT_BE_A_NAME, "")
NO_VALUE = Phrases(f"{_UNDECIDED}|none|na|nil|null|unknown|not given", "yet")
NO_ALLIANCE = Phrases(
    f"{_UNDECIDED}|none|no|not|nope|nah|n ?a|non|(?:team|ally|alliance"
    f"|group)less|(?:do|does|has|have|is) ?n ?t"
    "|ningun[oa]|keine?|aucune?|nessun[oa]|nenhuma?|geen|na|nil|null|nan|false"
    "|0|x|nobody|nothing|without|solo|alone"
    "|loner|lone(?: wolf)?|independent|unallied|unaligned|unaffiliated|unassigned|unknown|single"
    "|neutral|free agent|individual|(?:my|him|her|them)sel(?:f|ves)|(?:my|his|her|their) own",
    "alliances?|all(?:y|ies|ied)|team|group|one|an?|any|in|on|by|yet|for|now|so far|currently|still"
    "|go(?:es|ing)?|it|play(?:s|ing|er)?|works?|working|flying|has|is|just|sure|applicable"
    "|have|want|know|decided|joined|picked|chosen|at (?:the moment|all)|right|rn|atm|lol|really",
)
PERHAPS_NO_ALLIANCE = re.compile(r"\b(?:none|solo)\b|^(?:None|Solo|[Nn]ot?)\W+[a-z]|n['’]t [a-z]")
YES = Phrases("yes|y|true|maybe", "")
GROUPS = Phrases(
    f"{_SEX}|(?:wo)?men|ladies|gents|gentlemen|guys|gals|lads|lasses|non ?binary|enb(?:y|ies)|nb"
    "|tributes|careers|volunteers?|reaped|others|outliers|everyone else|the rest|players|characters"
    "|contestants|participants|names|districts|newcomers|veterans|victors"
    "|loners|entries|chic[ao]s|alive|confirmed"
    r"|(?:pack|round|page|part) (?:\d+|[a-d]|one|two|three|four)|(?:team|group|alliance) \w+"
    r"|\w+ (?:districts|tributes|team|alliance|entries|sign ups)"
    "|career (?:pack|alliance|tribute)",
    r"the|our|my|all|and|of|list|tribute|career|non|other|outer|outlying|remaining|confirmed|new"
    r"|returning|late|so far|side|only|\d+",
)
SEATS = Phrases("tribute|player|contestant|slot|spot|seat|profile|entry", r"\d+|[ab]|one|two|no")
STAFF = Phrases(
    "(?:mentor|stylist|escort|host|cohost|game ?maker|president|announcer|commentator|interviewer"
    "|trainer|admin|mod|moderator|organi[sz]er|narrator|chaperone|designer|judge|spectator|gm)s?"
    "|coach(?:es)?|staff|prep team|(?:mentored|styled|escorted|hosted|run) by",
    r"the|our|your|their|head|lead|chief|co|assistant|and|district|d?\d+|capitol"
    r"|for|of|(?:fe)?male",
)
WAITING = Phrases(
    "wait ?list(?:ed)?|waiting list|reserves|backups?|alternates?|substitutes?|subs|standby"
    "|dropped out|withdrawn",
    "the|our|on|tributes|players|list",
)
TRAITS = Phrases(
    "age|gender|sex|weapons?|skills?|strengths?|weakness(?:es)?|personality|appearance|height"
    "|weight|hair|eyes?|backstory|background|history|bio|family|token|likes|dislikes|fears?|quote"
    "|strategy|face ?claim|fc|occupation|job|industry|flaws?|notes?|talents?"
    "|birthday|played by|arena|theme|date"
    "|odds|deadline|total|updated|motto|hobb(?:y|ies)",
    "of|choice|main|preferred|favou?rite|special|colou?r|and|district",
)
# Everyday words, of which remarks are made and names are not.
TALK = re.compile(
    "i|me|my|we|us|our|you|your|it|this|that|these|who|what|is|are|was|be|has|have|had|not|no|yes"
    "|to|for|from|with|by|at|or|but|if|so|too|yet|still|more|some|any|all|here|there|now|soon|later"
    "|left|maybe|please|pls|plz|thanks|thx|sorry|lol|etc|tomorrow|today|tonight|welcome|hello|hi"
    "|hey|ok|okay|ask|add|send|join|pick|choose|need|want|check|sign|up|out|back|next|last|random"
    "|full|closed|unknown|npc|filler|(?:some|any|every|no)(?:one|body)|(?:spot"
    "|slot|seat|player|tribute|name)s?"
    r"|(?:wait|look|com|miss|decid|think|ask|join)ing|updated|edited|dropped|\w+n['’]t"
)

_KEPT_FOR = re.compile(
    r"\W*(?:(?:spot|slot|seat) )?(?:reserved|held|saved|open) (?:for|by|to) ", re.I
)
_NOTHING = re.compile(r"[-–—_?.…*/~()\[\]{}\s❓❔❌✖✗🚫\ufe0f]+")


def is_only_marks(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def is_empty_seat(text: str) -> bool:
    return is_only_marks(text) or text in EMPTY_SEATS or bool(_KEPT_FOR.match(text))


def is_group(text: str) -> bool:
    """Return whether the text can only be a group's title. "Boy" or "M" could be a name."""
    a_name = r"(?i)(?:the )?(?:boy|girl|m|f|nb)(?: \d+)?|tribute [mf]"
    return text in GROUPS and not re.fullmatch(a_name, text)
