"""What each job of the command line does."""

from argparse import Namespace

import gamemaker as gm


def serve(options: Namespace) -> None:
    # Streamlit is slow to import, and the other jobs do without it.
    from gamemaker_dashboard.server import run_panel

    with gm.open(options.db) as games:
        run_panel(games, options)


def demo(options: Namespace) -> None:
    with gm.open(options.db) as games:
        for name in gm.add_demo(games):
            print(f"{name} is in {games.path}")
