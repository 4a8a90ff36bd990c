"""What every caption of the season ends with."""

import streamlit as st

from gamemaker.common.limits import LONGEST_SENTENCE, MOST_HASHTAGS, MOST_MENTIONS
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.posts import save_tags
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form


def tags(season: HostSeason) -> None:
    def saved(_: HostSnapshot) -> Values:
        liked = season.preferences
        return {"hashtags": " ".join(liked.hashtags), "tag": liked.tag_players}

    def save() -> None:
        save_tags(season.journal, typed["hashtags"], tag_players=typed["tag"])

    with form("tags", "Hashtags and tags", saved, folded="Hashtags and tags") as typed:
        label = f"The season's hashtags, up to {MOST_HASHTAGS}"
        typed.text("hashtags", label, LONGEST_SENTENCE, placeholder="#hungergames #season1")
        typed.ask(st.toggle, "tag", "Tag players in captions", False)
        show.text(
            f"This makes their handles public, so ask them first. A caption tags up to "
            f"{MOST_MENTIONS} players, by the handles under Tributes.",
            quiet=True,
        )
        typed.save("Save hashtags and tags", save, "The captions follow it.", enter=True)
