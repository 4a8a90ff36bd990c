"""The reaping and the roll for scores. As with any draw, a filled slot returns what it holds."""

from gamemaker.arena import events as ev
from gamemaker.arena.decide import reaping
from gamemaker.roster.districts import district_label
from gamemaker.services import draws, sign_ups
from gamemaker.services.journal import Journal
from gamemaker.views.narration import all_names


def reap(journal: Journal, size: int, slot: str | None) -> list[str]:
    with journal.transaction():
        is_new = slot not in journal.state.draws
        waiting = sign_ups.waiting(journal)
        slips = [reaping.Slip(each.id, each.name, each.pronouns, each.district) for each in waiting]
        seated = {t.id: district_label(t.line.district) for t in journal.state.living.values()}
        drawn = draws.once(
            journal, ev.Reaped, slot, lambda state: reaping.reap(state, size, slips, seated, slot)
        )
        if drawn and is_new:
            sign_ups.hand_over(journal, drawn.became)
        names = all_names(*journal.read())
        return [names[tribute] for tribute in drawn.tributes] if drawn else []


def roll_scores(journal: Journal, slot: str | None) -> dict[str, int]:
    rolled = draws.once(journal, ev.ScoresRolled, slot, lambda s: reaping.roll_scores(s, slot))
    names = all_names(*journal.read())
    return {names[tribute]: score for tribute, score in rolled.scores.items()} if rolled else {}
