"""What the site and the panel do with applicants, beyond the public calls."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from gamemaker.common.sign_up import SignUp
from gamemaker.common.text import handle_key
from gamemaker.errors import RuleError
from gamemaker.host.invitations import hand_out
from gamemaker.services import joining, links, sign_ups
from gamemaker.services.journal import Journal
from gamemaker.store.store import Store


def takes_sign_ups(journal: Journal) -> bool:
    """Whether its form is open, or anyone has applied."""
    return joining.is_open(journal) or bool(journal.store.applicants.of(journal.game))


def seasons_with_links(store: Store) -> set[str]:
    return {season for season, _, _ in store.applicants.all_links()}


def join(journal: Journal, new: SignUp, address: str) -> None:
    """They leave with their link, so the host will not be asked to send it."""
    with journal.transaction():
        joining.join(journal, new)
        hand_out(journal.store, [f"{address}/p/{new.link}"])


def keep_only(journal: Journal, kept: sign_ups.Applicant) -> None:
    """Decline the others who wait under that handle."""
    with journal.together():
        rivals = [
            each.id
            for each in sign_ups.applicants(journal)
            if each.status == "waiting" and handle_key(each.handle) == handle_key(kept.handle)
        ]
        sign_ups.set_declined(journal, [each for each in rivals if each != kept.id], True)


def returning(
    journal: Journal, everyone: Sequence[sign_ups.Applicant]
) -> list[tuple[SignUp, SignUp]]:
    """Pair each entry that has no link, such as last season's, with its one rival from the site."""
    stored = {each.id: each for each in journal.store.applicants.of(journal.game)}
    rivals = defaultdict[str, list[sign_ups.Applicant]](list)
    for each in everyone:
        if each.status == "waiting" and each.id in stored and (key := handle_key(each.handle)):
            rivals[key].append(each)
    two = (each for each in rivals.values() if len(each) == 2 and not each[0].clash)
    pairs = ((stored[old.id], stored[new.id]) for old, new in two)
    return [(old, new) for old, new in pairs if new.joined and not (old.joined or old.link)]


def welcome_back(journal: Journal, ids: Collection[str]) -> None:
    """Each of these new entries takes the old one's place, portrait and missing pronouns."""
    game, store = journal.game, journal.store.applicants
    with journal.together():
        for old, new in returning(journal, sign_ups.applicants(journal)):
            if new.id in ids:
                store.save(game, replace(new, pronouns=new.pronouns or old.pronouns))
                if not new.portrait_id:
                    store.set_portrait(game, new.id, store.portrait(game, old.id))
                store.set_declined(game, [old.id], True)


def already_playing(journal: Journal) -> dict[str, str]:
    """Return the tribute behind each entry that has a link, and a handle which already plays."""
    reaped, playing = sign_ups.reaped_ids(journal.state), sign_ups.playing(journal, journal.state)
    return {
        each.id: playing[key]
        for each in journal.store.applicants.of(journal.game)
        if each.link and not each.declined and each.id not in reaped
        if (key := handle_key(each.handle)) in playing
    }


def give_the_tribute(journal: Journal, id_: str) -> None:
    """That entry's link becomes the tribute's, in place of any other, and the entry is closed."""
    store = journal.store.applicants
    with journal.together():
        if not (tribute := already_playing(journal).get(id_)):
            raise RuleError("That entry has been settled meanwhile. Look at the list again.")
        (entry,) = (each for each in store.of(journal.game) if each.id == id_)
        store.save(journal.game, replace(entry, link=None, declined=True))
        links.set_key(journal, tribute, entry.link)
