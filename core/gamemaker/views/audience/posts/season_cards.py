"""A card for each tribute whose season is over."""

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.views import fortunes
from gamemaker.views.audience.former import earlier_players
from gamemaker.views.audience.posts.lists import district_of, place_of
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences
from gamemaker.views.audience.tribute_figures import figure, tribute_figures
from gamemaker.views.deeds import FATES


def has_a_card(state: State, who: Tribute) -> bool:
    """Not before their last day is over: until then, its risks are secret or unfinished."""
    if who.left:
        return 0 < who.left.day <= fortunes.last_day_over(state)
    return bool(state.victor)


def season_cards(source: Source) -> list[Post]:
    """Best place first."""
    earned = [each for each in source.now.tributes.values() if has_a_card(source.now, each)]
    earned.sort(key=lambda each: each.left.place if each.left else 0)
    return [season_card(source, each) for each in earned]


def _in_a_caption(label: str, value: str, note: str) -> str:
    """A note reads on from a number, but not from words."""
    between = " " if any(map(str.isdigit, value)) else ", "
    return f"{label}: {between.join(filter(None, [value, note]))}"


def season_card(source: Source, who: Tribute) -> Post:
    state, theirs = source.now, tribute_figures(source.entries, source.now, who)
    luck = fortunes.luck_in(fortunes.risks(source.entries, who.id)).luck
    closest, *others = theirs["figures"]
    figures = [
        figure("Place", place_of(who), f"of {len(state.tributes)}"),
        figure("Days", len(who.days_in_the_arena(state.day)), "in the arena"),
        closest,
        figure("Luck", *fortunes.luck_in_words(luck)),
        *others,
    ]
    won = "Joint victor" if state.victors[1:] else "Victor"
    fate = f"{FATES[who.left.cause]} on Day {who.left.day}" if who.left else won
    joined = [f"Took over on Day {days.stop}" for _, days in earlier_players(who)]
    facts = [*filter(None, [district_of(who), *joined[-1:], fate])]
    picture = theirs | {
        "kind": "seasonCard",
        "facts": facts,
        "figures": figures,
        "wreathed": not who.left,
    }
    said = [_in_a_caption(**each) for each in figures]
    return Post(
        f"Season card {who.id}",
        who.name,
        picture,
        in_lines(f"{'🏹' if who.left else '👑'} {who.name}", " · ".join(facts), *said),
        in_sentences(who.name, *facts, *said),
        (who.id,),
        when="Season card",
    )
