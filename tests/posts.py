"""A season's posts, as the panel is given them."""

from datetime import UTC

from gamemaker.host.posts import post_set
from gamemaker.views.audience.posts.sets import offered


def titles(season):
    return list(offered(season.revealed()._state))


def made(season, title="Day 1, evening", zone=UTC):
    return post_set(season._journal, season.revealed(), title, zone) | {"id": ""}


def posts(season, title="Day 1, evening"):
    return {post["title"]: post for post in made(season, title)["posts"]}


def every_set(season):
    return [made(season, title) for title in titles(season)]
