"""Posts and clips, for a browser to draw."""

import re
import unicodedata
from datetime import tzinfo
from functools import partial
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.log import in_play
from gamemaker.common.limits import LONGEST_HASHTAG, MOST_HASHTAGS
from gamemaker.common.logs import log_of
from gamemaker.common.text import tidy
from gamemaker.errors import RuleError
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.season.snapshot import Snapshot
from gamemaker.services import links, players
from gamemaker.services.journal import Journal
from gamemaker.views.audience import clips
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.look import drawn
from gamemaker.views.audience.posts import sets
from gamemaker.views.audience.posts.captions import Tags
from gamemaker.views.audience.posts.own_words import own_words
from gamemaker.views.audience.posts.post import Replies, Source
from gamemaker.views.audience.posts.season_cards import has_a_card, season_card
from gamemaker.views.fortunes import Finding


def post_set(
    journal: Journal, shown: Snapshot, title: str, zone: tzinfo | None = None, sign_up_at: str = ""
) -> dict[str, Any]:
    made = sets.post_set(_posting(journal, shown, zone, sign_up_at), *log_of(shown), title)
    return _for_the_panel(journal, shown, made)


def own_post(
    journal: Journal, shown: Snapshot, heading: str, words: str, tribute: int | None = None
) -> dict[str, Any]:
    _, state = log_of(shown)
    posts = own_words(heading, words, tribute)
    made = sets.as_data(_posting(journal, shown, None), state, "Own words", posts)
    return _for_the_panel(journal, shown, made)


def own_card(journal: Journal, tribute: int) -> dict[str, Any]:
    """Return a set for one player's page: their season card alone, with no tags."""
    portraits = journal.store.profiles.portrait_ids(journal.game)
    posting = sets.Posting(journal.name, portraits, Tags(), Replies())
    with journal.revealed() as (entries, state):
        if not has_a_card(state, who := players.tribute_of(state, tribute)):
            raise RuleError("Your season card comes once your last day in the arena is over.")
        card = season_card(Source(entries, state, state, posting.replies), who)
        made = sets.as_data(posting, state, "", [card])
    season = made.pop("season")
    season["tributes"] = [each for each in season["tributes"] if each["id"] == tribute]
    return made | {"view": {"season": season, "look": drawn(journal.store.looks.get(journal.game))}}


def _findings(shown: Snapshot) -> list[Finding]:
    from gamemaker.stats.review.headlines import findings

    return findings(shown)


def _for_the_panel(journal: Journal, shown: Snapshot, made: dict[str, Any]) -> dict[str, Any]:
    """Its `view` is the audience's, with the season as it then stood and nothing on stage."""
    view = {"season": made.pop("season"), "look": drawn(shown.look)}
    return made | {"id": f"{journal.game} {made['title']}", "view": view}


def _posting(
    journal: Journal, shown: Snapshot, zone: tzinfo | None, sign_up_at: str = ""
) -> sets.Posting:
    profiles, liked = journal.store.profiles, journal.store.preferences.get(journal.game)
    _, state = log_of(shown)
    # A player who has withdrawn is tagged no more, even in the posts of an earlier day.
    playing = {each.id for each in state.tributes.values() if not each.withdrawal}
    handles = profiles.handles(journal.game) if liked.tag_players else {}
    tags = Tags(liked.hashtags, {id_: handles[id_] for id_ in playing & handles.keys()})
    by = liked.orders_from or ("links" if links.keys(journal) else "messages")
    replies = Replies(by, zone, sign_up_at)
    portraits = profiles.portrait_ids(journal.game)
    return sets.Posting(shown.name, portraits, tags, replies, partial(_findings, shown))


def save_tags(journal: Journal, hashtags: str, *, tag_players: bool) -> None:
    """The hashtags are as typed: with or without their signs, between spaces or commas."""
    given = {each.casefold(): f"#{each}" for each in re.findall(r"[^\s,#]+", tidy(hashtags))}
    for each in given.values():
        stray = [c for c in each[1:] if unicodedata.category(c)[0] not in "LMN" and c != "_"]
        if stray:
            raise RuleError(f"Instagram would end {each} at “{stray[0]}”. Take that out.")
        if len(each) > LONGEST_HASHTAG:
            raise RuleError(
                f"A hashtag has {len(each)} characters. Shorten it to {LONGEST_HASHTAG}."
            )
    if (extra := len(given) - MOST_HASHTAGS) > 0:
        raise RuleError(f"Instagram takes {MOST_HASHTAGS} hashtags. Take {extra} out.")
    journal.store.preferences.change(
        journal.game, hashtags=tuple(given.values()), tag_players=tag_players
    )


def clip_scenes(journal: Journal, day: int, slot: str = "") -> list[Scene]:
    with journal.revealed() as (entries, state):
        return clips.scenes(entries, state, day, slot, journal.store.settings.spin_seconds)


def _latest_result(shown: HostSnapshot) -> float:
    """A day that is played again, after an overrule or a restore, needs its posts again."""
    results = ev.DayStarted | ev.Draw | ev.Decreed | ev.Withdrew
    newest_first = reversed(in_play(shown.entries))
    return next((e.at for e in newest_first if any(isinstance(x, results) for x in e.events)), 0)


def are_made(season: HostSeason, shown: HostSnapshot) -> bool:
    """Whether the host has opened the posts of the evening as it now stands."""
    return _latest_result(shown) <= season.preferences.posted_result


def note_as_made(season: HostSeason, shown: HostSnapshot) -> None:
    """Seeing them is enough, since a phone can save a picture without telling the page."""
    if shown.day and not shown.next_step.wheel and not are_made(season, shown):
        season.change_preferences(posted_result=_latest_result(shown))
