"""The parts of the Roster and rules page."""
