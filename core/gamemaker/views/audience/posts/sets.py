"""Which sets there are, and the posts of each in posting order. Give it only the revealed log."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.text import counted, file_name
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.posts import lists, results
from gamemaker.views.audience.posts.past import at_the_end_of
from gamemaker.views.audience.posts.post import Post
from gamemaker.views.audience.posts.question import question_posts
from gamemaker.views.audience.recap import standing_after
from gamemaker.views.audience.view import public_season

REAPING, SCORES, VICTOR = "The reaping", "Training scores", "The victor"
_LONGEST_SEASON_IN_A_FILE_NAME = 40


def titles(state: State) -> list[str]:
    """Newest first, except that the reaping leads until the Games begin."""
    days = [f"Day {day}" for day in range(state.day, 0, -1)]
    return [
        *([VICTOR] if state.victor else []),
        *days,
        REAPING,
        *([SCORES] if _scored(state) else []),
    ]


def _scored(state: State) -> bool:
    return board("scores", state) is not None


def post_set(
    name: str, entries: Sequence[SeasonEntry], now: State, portraits: Mapping[int, str], title: str
) -> dict[str, Any]:
    if title in _OCCASIONS:
        state = now if title == VICTOR else at_the_end_of(0, entries, now)
        posts = _OCCASIONS[title](state)
    else:
        state = at_the_end_of(int(title.removeprefix("Day ")), entries, now)
        posts = _day(state, now)
    when = f"Day {state.day}" if state.day else "Before Day 1"
    return {
        "file": file_name(f"{file_name(name)[:_LONGEST_SEASON_IN_A_FILE_NAME]} {title}"),
        # Sponsors are in the one picture that shows them, so a new one redraws no other.
        "season": public_season(name, state, portraits, funds=False),
        "posts": [_as_data(post, name, when) for post in posts],
    }


def _as_data(post: Post, season: str, when: str) -> dict[str, Any]:
    part = f" ({post.part})" if post.part else ""
    return {
        "key": post.key,
        "title": post.title + part,
        "file": post.file,
        "picture": post.picture,
        "footer": " · ".join(filter(None, [when, post.part.capitalize()])),
        "caption": f"{post.caption}\n\n{season} · {when}{part}",
        "alt": f"{season}, {when}. {post.alt}",
    }


def _day(state: State, now: State) -> list[Post]:
    return [
        *question_posts(state),
        *results.wounded_posts(state),
        *results.fallen_posts(state, now),
        *results.recap_posts(state),
        *(results.victor_posts(state) if state.victor else _who_is_left(state)),
        *lists.support_posts(state),
    ]


def _who_is_left(state: State) -> list[Post]:
    standing, living = standing_after(state, state.day), list(state.living.values())
    heading = {"title": standing.removesuffix(".")}
    return lists.gallery(
        "Who is left", f"🔥 {standing}", state, lists.with_districts(living), heading
    )


def _reaping(state: State) -> list[Post]:
    tributes = list(state.living.values())
    lead = f"📜 Meet the {counted(len(tributes), 'tribute')}:"
    return lists.gallery(REAPING, lead, state, lists.with_districts(tributes))


def _the_end(state: State) -> list[Post]:
    order = sorted(state.tributes.values(), key=lambda each: each.left.place if each.left else 0)
    places = {
        each.id: f"{lists.place_of(each)} · Day {each.left.day}" if each.left else "Victor"
        for each in order
    }
    return [
        *results.victor_posts(state),
        *results.favourite_posts(state),
        *lists.gallery("Final places", "🏁 The final places:", state, places),
    ]


_OCCASIONS = {REAPING: _reaping, SCORES: lists.score_posts, VICTOR: _the_end}
