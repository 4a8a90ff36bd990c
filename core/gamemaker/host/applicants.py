"""What the site and the panel do with applicants, beyond the public calls."""

from gamemaker.common.sign_up import SignUp
from gamemaker.common.text import handle_key
from gamemaker.host.invitations import hand_out
from gamemaker.services import joining, sign_ups
from gamemaker.services.journal import Journal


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
