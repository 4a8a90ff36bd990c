"""Adding a form's replies to the sign-ups. Each is read once, however often the file is."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gamemaker.chance.proof import sha256
from gamemaker.common.limits import MOST_APPLICANTS
from gamemaker.common.sign_up import SignUp
from gamemaker.common.text import counted, handle_key, tidy
from gamemaker.errors import InputError, RuleError
from gamemaker.files.table import require_none
from gamemaker.roster.sign_up_form import Replies, Reply
from gamemaker.services import sign_ups
from gamemaker.services.journal import Journal


@dataclass
class Plan:
    """What saving would do. `notes` say what is left out, and `replaced` what gives way."""

    to_save: list[SignUp] = field(default_factory=list)
    known: int = 0
    replaced: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def plan(journal: Journal, form: Replies) -> Plan:
    """Raise InputError if the file cannot be saved."""
    require_none(form.problems, f"The form has {counted(len(form.problems), 'problem')}.")
    state, made = journal.state, Plan(notes=list(form.notes))
    stored = journal.store.applicants.of(journal.game, erased_too=True)
    read, playing = {each.fingerprint for each in stored}, sign_ups.playing(journal, state)
    earlier, count = sign_ups.replaceable(stored, state), sum(bool(e.name) for e in stored)
    for row, new in _latest(form, made):
        if new.fingerprint in read:
            made.known += 1
        elif (key := handle_key(new.handle)) in playing:
            cure = "If this is someone else, correct the handle in the file."
            made.notes.append(
                f"Row {row} was left out: {new.handle} already plays {playing[key]}. {cure}"
            )
        elif key in earlier:
            made.replaced.append(f"Row {row} replaces the earlier sign-up of {new.handle}.")
            made.to_save.append(sign_ups.in_place_of(earlier[key], new))
        else:
            made.to_save.append(new)
            count += 1
    if count > MOST_APPLICANTS:
        raise InputError(sign_ups.TOO_MANY)
    return made


def _latest(form: Replies, made: Plan) -> Iterator[tuple[int, SignUp]]:
    """Yield one reply for each handle: the last to be sent, whichever way the sheet is sorted."""
    kept: dict[str | int, tuple[Reply, SignUp]] = {}
    is_dated = all(each.at for each in form.replies)
    for reply in sorted(form.replies, key=lambda each: each.at if is_dated else 0):
        if not tidy(reply.name):
            cure = "Fill that in, and add the replies again."
            made.notes.append(f"Row {reply.row} was left out. It has no name. {cure}")
            continue
        try:
            new = sign_ups.checked(*reply[1:5], f"{reply.answers}\n{reply.stamp}")
        except RuleError as error:
            made.notes.append(f"Row {reply.row} was left out. {error}")
            continue
        if (key := handle_key(new.handle) or reply.row) in kept:
            first = kept[key][0].row
            made.replaced.append(f"Row {reply.row} replaces row {first}: both are {new.handle}.")
        kept[key] = reply, new
    if not kept:
        cure = "Choose the file of replies, with a name on each row under “Name”."
        raise InputError("\n".join([f"No applicants were found. {cure}", *made.notes[:5]]))
    twins = Counter[str]()
    for reply, new in kept.values():
        # Without the time, which a workbook writes in another way than a CSV.
        said = json.dumps([new.name, new.handle, new.pronouns, new.district, reply.answers.split()])
        twins[said] += 1
        yield reply.row, replace(new, fingerprint=sha256(f"{said}{twins[said]}".encode())[:12])


def save(journal: Journal, form: Replies) -> None:
    with journal.together():
        for each in plan(journal, form).to_save:
            journal.store.applicants.save(journal.game, each)
