"""What a host's own modifier gives a tribute, and why. Like the built-in ones, it takes arrays."""

from gamemaker.arena.rules.own import FACTS, MOST_COUNTED, OwnModifier
from gamemaker.arena.rules.own_words import conditions_in_words
from gamemaker.arena.rules.standing import Count, Standing, when
from gamemaker.common.text import signed


def own_entries(modifier: OwnModifier, s: Standing) -> Count:
    holds: Count = True
    for item, wanted in modifier.packed.items():
        holds = holds & (s.holds[item] == wanted)
    for fact, (least, most) in modifier.limits.items():
        if least is not None:
            holds = holds & (getattr(s, fact) >= least)
        if most is not None:
            holds = holds & (getattr(s, fact) <= most)
    return when(holds, _times(modifier, s) * modifier.entries)


def _times(modifier: OwnModifier, s: Standing) -> Count:
    if modifier.per == "sponsors":
        return s.sponsors - when(s.sponsors > MOST_COUNTED, s.sponsors - MOST_COUNTED)
    return getattr(s, modifier.per) if modifier.per else 1


def own_reason(modifier: OwnModifier, s: Standing) -> str:
    because = [conditions_in_words(modifier)]
    if modifier.per:
        each, times = FACTS[modifier.per].each, int(_times(modifier, s))
        because.insert(0, f"{signed(modifier.entries)} for each {each}, counting {times}")
    told = "; ".join(filter(None, because))
    return f"{modifier.name} ({told})" if told else modifier.name
