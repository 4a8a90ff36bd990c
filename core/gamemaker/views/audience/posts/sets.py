"""Which sets there are, and the posts of each in posting order. Give it only the revealed log."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.text import file_name
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.caption import caption
from gamemaker.views.audience.former import as_named_on, former_lines
from gamemaker.views.audience.posts import (
    choices,
    decisions,
    highlights,
    opening,
    results,
    sponsor_rounds,
    sponsoring,
    standings,
)
from gamemaker.views.audience.posts.answer import answer
from gamemaker.views.audience.posts.captions import Tags, finished, untagged
from gamemaker.views.audience.posts.fallen import fallen
from gamemaker.views.audience.posts.past import at_the_end_of
from gamemaker.views.audience.posts.post import Post, Replies, Source, in_lines
from gamemaker.views.audience.posts.season_cards import has_a_card, season_cards
from gamemaker.views.audience.view import public_season
from gamemaker.views.fortunes import Finding

MORNING, EVENING = "morning", "evening"
REAPING, SCORES, VICTOR = "The reaping", "Training scores", "The victor"
_ROUND = "A parade or an interview"
ANNOUNCEMENT, CARDS = "The announcement", "Tribute cards"
REVIEW, SEASON_CARDS = "The review", "Season cards"
_LONGEST_SEASON_IN_A_FILE_NAME = 40

_SETS: dict[str, tuple[Callable[[Source], list[Post]], ...]] = {
    MORNING: (
        choices.question,
        choices.cornucopia,
        choices.polls,
        sponsoring.prices,
        sponsoring.call,
    ),
    EVENING: (
        answer,
        results.wounded,
        standings.odds,
        fallen,
        decisions.decisions,
        decisions.overrules,
        results.recap,
        results.victor,
        standings.who_is_left,
        standings.alliances,
        standings.support,
    ),
    ANNOUNCEMENT: (opening.announcement,),
    REAPING: (opening.reaping,),
    CARDS: (opening.cards,),
    SCORES: (standings.scores,),
    VICTOR: (results.victor, results.favourite, standings.final_places),
    REVIEW: (highlights.headlines, highlights.luckiest),
    SEASON_CARDS: (season_cards,),
}


@dataclass(frozen=True)
class Posting:
    """What a season's posts need from outside its log."""

    season: str
    portraits: Mapping[int, str]
    tags: Tags
    replies: Replies
    findings: Callable[[], Sequence[Finding]] = tuple
    """The review's headlines, which are worked out only for its own set."""

    def without(self, tributes: Container[int]) -> "Posting":
        """Leave out their present players' portraits and tags."""
        portraits, handles = (
            {id_: value for id_, value in each.items() if id_ not in tributes}
            for each in (self.portraits, self.tags.handles)
        )
        return replace(self, portraits=portraits, tags=replace(self.tags, handles=handles))


def offered(state: State) -> dict[str, tuple[str, int]]:
    """Return each set's kind and day, by its title. The newest come first."""
    days = {
        _title(kind, day): (kind, day)
        for day in range(state.day, 0, -1)
        for kind in (EVENING, MORNING)
    }
    ending = [VICTOR, REVIEW] if state.victor else []
    if any(has_a_card(state, each) for each in state.tributes.values()):
        ending.append(SEASON_CARDS)
    return {
        **{title: (title, state.day) for title in ending},
        **days,
        **dict.fromkeys(sponsor_rounds.offered(state), (_ROUND, 0)),
        **({} if state.day else {ANNOUNCEMENT: (ANNOUNCEMENT, 0)}),
        REAPING: (REAPING, 0),
        CARDS: (CARDS, 0),
        **({SCORES: (SCORES, 0)} if board("scores", state) else {}),
    }


def due(state: State) -> str:
    """Return the set that a host wants now. The evening begins with the first of its dice."""
    if not state.day:
        return REAPING if len(state.living) > 1 else ANNOUNCEMENT
    rolled = any(each.roll for each in state.today.rounds.values())
    return _title(MORNING if state.taking_orders and not rolled else EVENING, state.day)


def _title(time: str, day: int) -> str:
    return f"Day {day}, {time}"


def post_set(
    posting: Posting, entries: Sequence[SeasonEntry], now: State, title: str
) -> dict[str, Any]:
    kind, day = offered(now)[title]
    then = at_the_end_of(day, entries, now)
    source = Source(entries, then, now, posting.replies, posting.findings)
    posting = posting.without(former_lines(now, day))
    if kind == _ROUND:
        posts = sponsor_rounds.posts(as_named_on(day, now, now), title)
        return as_data(posting, source.state, title, posts)
    posts = [post for make in _SETS[kind] for post in make(source)]
    whole = caption(posting.season, source.state) if kind == EVENING else ""
    return as_data(posting, source.state, title, posts, whole)


def as_data(
    posting: Posting, state: State, title: str, posts: list[Post], whole: str = ""
) -> dict[str, Any]:
    """The set's own caption is `whole`, or else those of its posts in turn."""
    name, tags = posting.season, posting.tags
    when = f"Day {state.day}" if state.day else "Before Day 1"
    about = [tribute for post in posts for tribute in post.about]
    if whole:
        together = finished(whole, "", "", about, tags)
    else:
        ending = in_lines(*dict.fromkeys(post.ending for post in posts))
        together = finished(_in_turn(posts), ending, f"{name} · {when}", about, tags)
    return {
        "title": title,
        "file": file_name(f"{file_name(name)[:_LONGEST_SEASON_IN_A_FILE_NAME]} {title}"),
        # Sponsors are in the one picture that shows them, so a new one redraws no other.
        "season": public_season(name, state, posting.portraits, funds=False),
        "caption": together,
        "untagged": untagged(together, about, tags),
        "posts": [_post_as_data(post, posting, post.when or when) for post in posts],
    }


def _in_turn(posts: list[Post]) -> str:
    """The later slides of a list go on from the first, without its opening line again."""
    said: dict[str, str] = {}
    for post in posts:
        list_ = post.title if post.part else post.key
        rest = post.caption.partition("\n")[2]
        said[list_] = in_lines(said[list_], rest) if list_ in said else post.caption
    return "\n\n".join(said.values())


def _post_as_data(post: Post, posting: Posting, when: str) -> dict[str, Any]:
    part = f" ({post.part})" if post.part else ""
    sign_off = f"{posting.season} · {when}{part}"
    return {
        "key": post.key,
        "title": post.title + part,
        "file": post.file,
        "picture": post.picture,
        "footer": " · ".join(filter(None, [when, post.part.capitalize()])),
        "caption": finished(post.caption, post.ending, sign_off, post.about, posting.tags),
        "alt": f"{posting.season}, {when}. {post.alt}",
    }
