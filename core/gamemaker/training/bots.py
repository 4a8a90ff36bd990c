"""Players that decide from their own view alone."""

import random

from gamemaker.training import actions as act
from gamemaker.training import events as ev
from gamemaker.training.view import View


def choose(bot: ev.Bot, view: View, whim: random.Random) -> act.Action:
    return whim.choice(view.actions[:1] if isinstance(view.actions[0], act.Pass) else view.actions)
