"""What the morning tells the fans: what gifts cost, and how to sponsor. It reads only the rules."""

from gamemaker.common.text import counted, listed
from gamemaker.orders import worth
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences
from gamemaker.views.audience.posts.slides import Row, series
from gamemaker.views.audience.rule_words import fans_limit, sponsor_tiers

_ITEMS_A_SLIDE = 8
_COMMENT = "I sponsor NAME"
_USES = {
    "food": "a day's food",
    "water": "a day's water",
    "bandage": "dresses a mild or moderate wound",
    "sterile gauze": "dresses any wound",
    "balm": "for a moderate or severe wound",
    "safety": "a day off the death wheel",
}


def prices(source: Source) -> list[Post]:
    """As in a player's shop, an item that could do nothing is left out."""
    rows, rules = [], source.state.rules_on(source.state.day)
    for name, item in rules.catalogue.items():
        if item.price is not None and worth.of_an_item(rules, name):
            shown, does = name[0].upper() + name[1:], listed(_USES[job] for job in item.serves_as)
            drawn = {"name": shown, "does": does.capitalize(), "price": f"{item.price:,}"}
            rows.append(Row(drawn, f"{shown}: {counted(item.price, 'sponsor')}"))
    picture = {"kind": "prices", "line": "Prices are in sponsors, for one use."}
    return series("The price list", picture, rows, _ITEMS_A_SLIDE, "🎁 The price list:")


def call(source: Source) -> list[Post]:
    rules = source.state.rules_on(source.state.day)
    lines = [
        fans_limit(rules),
        "Sponsors pay for the gifts on the price list.",
        *(f"On the death wheel, {tier}" for tier in sponsor_tiers(rules)),
    ]
    return appeal("Sponsor a tribute", lines)


def appeal(title: str, lines: list[str]) -> list[Post]:
    ask = f"Comment “{_COMMENT}”, with your tribute's name."
    picture = {"kind": "appeal", "title": title, "comment": _COMMENT, "lines": lines}
    caption = in_lines(f"🪂 {title}! {ask}", *lines)
    return [Post(title, title, picture, caption, in_sentences(title, ask, *lines))]
