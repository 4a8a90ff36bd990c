"""A season as it draws itself in a notebook."""

from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.common import notebook
from gamemaker.common.text import counted, listed
from gamemaker.views.host import status


def season_card(name: str, state: State) -> str:
    tributes = status.tributes(state, state.day)
    rows = [
        [
            each.name,
            each.district,
            f"Place {each.left.place}, Day {each.left.day}" if each.left else "Alive",
            each.alliance,
            each.sponsors,
            ", ".join(wound.severity for wound in each.wounds),
        ]
        for each in sorted(tributes, key=lambda each: each.left.place if each.left else 0)
    ]
    alive = f"Day {state.day}, {counted(len(state.living), 'tribute')} alive"
    victors, step = listed(each.name for each in state.victors), next_step(state)
    stands = f"Won by {victors}" if victors else f"{alive}. Next: {step.words}"
    headers = ["Tribute", "District", "Standing", "Alliance", "Sponsors", "Open wounds"]
    return notebook.card(name, stands, headers, rows)
