"""What the host decided or overruled in a day, with the reasons that were given in public."""

from gamemaker.arena import events as ev
from gamemaker.views.audience.decisions import decision_scene
from gamemaker.views.audience.posts.post import Post, Source
from gamemaker.views.audience.posts.slides import paragraph, paragraphs
from gamemaker.views.narration import all_names, decision, in_full, sentence


def decisions(source: Source) -> list[Post]:
    """Day 1 has those from before it too, unless their tribute has left the roster."""
    state, names, posts = source.state, source.state.names, []
    for number, decree in enumerate(state.decrees):
        if max(decree.day, 1) == state.day and names.keys() >= {*decree.tributes}:
            picture, words = decision_scene(decree, names, 0), sentence(decree, names)
            title = f"Decision: {decision(decree, names)}"
            posts.append(
                Post(f"Decision {number}", title, picture, f"⚖️ {words}", words, decree.tributes)
            )
    return posts


def overrules(source: Source) -> list[Post]:
    entries, rows = source.entries, []
    for event in (each for entry in entries for each in entry.all(ev.Overruled)):
        if entries[event.entry - 1].all(ev.Draw)[0].day == source.state.day:
            [words] = in_full(event, entries, all_names(entries, source.now) | source.state.names)
            rows.append(paragraph("other", None, "Overruled", words, words))
    return paragraphs("On the record", rows, "⚖️ On the record:")
