"""The review's highlights: a post for each headline, and the luckiest."""

from dataclasses import replace

from gamemaker.views import fortunes
from gamemaker.views.audience.posts import lists
from gamemaker.views.audience.posts.post import Post, Source, in_sentences

_LUCKIEST, _WHEN = 8, "The review"


def headlines(source: Source) -> list[Post]:
    return [
        Post(
            each.title,
            each.title,
            {"kind": "highlight", **each._asdict(), "tributes": [*each.tributes]},
            f"✨ {each.words}",
            in_sentences(each.title, each.words),
            each.tributes,
            when=_WHEN,
        )
        for each in source.findings()
    ]


def luckiest(source: Source) -> list[Post]:
    best = [*fortunes.luck(source.entries).items()][:_LUCKIEST]
    column = lists.Column("Luck", {id_: round(each.luck, 6) for id_, each in best}, lists.in_tenths)
    line = fortunes.LUCK_MEANS
    posts = lists.table("The luckiest", f"🍀 The luckiest. {line}", source.state, [column], line)
    return [replace(each, when=_WHEN) for each in posts]
