"""Starting a season from an earlier one. Nothing that was earned goes on, and nor does a link."""

import re

from gamemaker.arena.decide import story_edits
from gamemaker.arena.rules import HouseRules
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.services import sign_ups
from gamemaker.services.journal import Journal

_LAST_NUMBER = re.compile(r"(?i)(\d{1,9})(st|nd|rd|th)?(?=\D*$)")


def next_name(name: str) -> str:
    """Count its last number on: "The 74th Games" leads to "The 75th Games"."""
    if not (found := _LAST_NUMBER.search(name)):
        return f"{name[: LONGEST_NAME - 2]} 2"
    number = int(found[1]) + 1
    written = text.ordinal(number) if found[2] else str(number).zfill(len(found[1]))
    written = written.upper() if found[0].isupper() else written
    return f"{name[: found.start()]}{written}{name[found.end() :]}"[:LONGEST_NAME]


def last_rules(earlier: Journal) -> HouseRules:
    return earlier.state.rules[-1][1]


def carry_over(earlier: Journal, new: Journal) -> None:
    store, story = new.store, earlier.state.story
    store.looks.set(new.game, store.looks.get(earlier.game))
    new.command(story_edits.bring, story.own)
    new.command(story_edits.switch, story.on)
    new.command(story_edits.invent_killers, story.invents_killers)
    # How the host plays stays the same. Hashtags, times and forms belong to one season.
    plays = store.preferences.get(earlier.game).model_dump(include={"orders_from", "extras"})
    store.preferences.change(new.game, **plays)
    _invite_back(earlier, new)


def _invite_back(earlier: Journal, new: Journal) -> None:
    """Whoever is on the new roster already is a volunteer, and has no need to wait."""
    profiles, applicants = new.store.profiles, new.store.applicants
    handles, portraits = profiles.handles(earlier.game), profiles.portraits(earlier.game)
    erased, playing = profiles.erased(earlier.game), sign_ups.playing(new, new.state)
    for id_, each in earlier.state.tributes.items():
        handle = handles.get(id_, "")
        volunteers = text.handle_key(handle) in playing if handle else new.state.find(each.name)
        if id_ not in erased and not volunteers:
            applicant = sign_ups.checked(each.name, handle, each.line.pronouns, "", "")
            applicants.save(new.game, applicant)
            applicants.set_portrait(new.game, applicant.id, portraits.get(id_))
