"""A parade's or an interview's posts: its call to comment, and then its result."""

from gamemaker.arena import events as ev
from gamemaker.arena.rules import sponsor_rounds as rounds
from gamemaker.arena.state import State
from gamemaker.common.text import counted
from gamemaker.views.audience.boards import round_winners
from gamemaker.views.audience.posts import lists, sponsoring
from gamemaker.views.audience.posts.post import Post
from gamemaker.views.audience.rule_words import fans_limit


def title(name: str, *, is_open: bool) -> str:
    return f"{name}, {'the call' if is_open else 'the result'}"


def offered(state: State) -> dict[str, ev.SponsorRoundEvent]:
    """Return each round by the title of its set, the latest first."""
    return {
        title(each.name, is_open=is_open): each
        for each in reversed(state.sponsor_rounds.values())
        if (is_open := isinstance(each, ev.SponsorRoundOpened)) or rounds.winners(state, each)
    }


def posts(state: State, set_: str) -> list[Post]:
    round_ = offered(state)[set_]
    return (
        _call(state, round_)
        if isinstance(round_, ev.SponsorRoundOpened)
        else _result(state, round_)
    )


def _call(state: State, round_: ev.SponsorRoundOpened) -> list[Post]:
    prize = f" {counted(round_.points, 'approval point')}" if round_.points else ""
    lines = [
        fans_limit(state.rules_on(1), "under this post"),
        f"The tribute with the most sponsors wins{prize}.",
        "Everyone takes their sponsors into the arena.",
    ]
    return sponsoring.appeal(round_.name, lines)


def _result(state: State, round_: ev.SponsorRoundClosed) -> list[Post]:
    name, scene = round_.name, round_winners(state, round_, 0)
    best = [state.tributes[id_] for id_ in scene["tributes"]]
    if best[1:]:
        lead, drawn = f"🏅 {name}. {scene['line']}:", {"line": scene["line"]}
        won = lists.gallery(name, lead, state, lists.with_districts(best), drawn)
    else:
        words = (
            f"{best[0].name} wins “{name}”, with {counted(round_.sponsors[best[0].id], 'sponsor')}."
        )
        won = [Post(name, name, scene, f"🏅 {words}", words, (best[0].id,))]
    column = lists.Column("Sponsors", rounds.gained(state, round_))
    return won + lists.table(f"{name}: sponsors", f"🪂 The sponsors of “{name}”:", state, [column])
