"""A post that the host writes."""

from gamemaker.common.limits import LONGEST_POST, MOST_PARAGRAPHS
from gamemaker.common.text import optional_text, tidy
from gamemaker.errors import RuleError
from gamemaker.views.audience.posts.post import Post, in_lines, in_sentences

USUAL_HEADING = "An announcement"


def own_words(heading: str, words: str, tribute: int | None) -> list[Post]:
    """With no words, there is no post yet."""
    given = optional_text(heading, "The heading")
    lines = [*filter(None, map(tidy, words.splitlines()))]
    if (length := sum(map(len, lines))) > LONGEST_POST:
        raise RuleError(f"The post has {length:,} characters. Shorten it to {LONGEST_POST}.")
    if len(lines) > MOST_PARAGRAPHS:
        raise RuleError(f"The post has {len(lines)} lines. Join some, to make {MOST_PARAGRAPHS}.")
    title, about = given or USUAL_HEADING, () if tribute is None else (tribute,)
    picture = {"kind": "announcement", "title": title, "lines": lines, "tribute": tribute}
    post = Post("Own", title, picture, in_lines(given, *lines), in_sentences(title, *lines), about)
    return [post] if lines else []
