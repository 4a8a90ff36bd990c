"""Recording a decision of the host's."""

from gamemaker.arena import events as ev
from gamemaker.arena.decide.decrees import abandoned_by
from gamemaker.services.journal import Decide, Journal, P


def decree(journal: Journal, decide: Decide[P], /, *args: P.args, **named: P.kwargs) -> None:
    """An abandoned receipt is an entry of its own, so that it stands if the decision is undone."""
    with journal.transaction():
        events = decide(journal.state, *args, **named)
        assert isinstance(events[0], ev.Decreed)
        journal.command(abandoned_by, events[0])
        journal.command(lambda _: events)
