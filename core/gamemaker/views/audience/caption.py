"""A day in a few lines, ready to post."""

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted, listed
from gamemaker.views.narration import side_name

_HOW = {"wheel": "", "injuries": " (of injuries)"}


def caption(season: str, state: State) -> str:
    lines = [f"{season}, Day {state.day}" if state.day else season, ""]
    if question := state.today.question:
        lines.append(f"❓ {question.text}")
        if state.taking_orders:
            lines += [f"{key}) {words}" for key, words in question.options.items()]
        elif question.correct:
            lines.append(f"✅ {listed((question.options[key] for key in question.correct), 'or')}")
    names = {tribute.id: tribute.name for tribute in state.tributes.values()}
    for fight in state.today.fights:
        lines.append(f"⚔️ {side_name(fight.winners, names)} beat {side_name(fight.losers, names)}")
    lines += _casualties(list(state.tributes.values()), state.day)
    victor = state.victor
    alive = counted(len(state.living), "tribute remains", "tributes remain")
    return "\n".join([*lines, f"👑 {victor.name} is the victor!" if victor else f"{alive}."])


def _casualties(tributes: list[Tribute], day: int) -> list[str]:
    left = [(t.name, t.left.cause) for t in tributes if t.left and t.left.day == day]
    groups = {
        "🩹 Injured": [f"{t.name} ({t.wounds[day].severity})" for t in tributes if day in t.wounds],
        "💥 The fallen": [name + _HOW[cause] for name, cause in left if cause in _HOW],
        "🚪 Withdrawn": [name for name, cause in left if cause == "withdrew"],
    }
    return [f"{title}: {listed(names)}" for title, names in groups.items() if names]
