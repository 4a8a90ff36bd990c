"""A season's commands for its players' files."""

from gamemaker.season.orders import OrderCommands
from gamemaker.season.roster import RosterCommands


class ImportCommands(OrderCommands, RosterCommands):
    pass
