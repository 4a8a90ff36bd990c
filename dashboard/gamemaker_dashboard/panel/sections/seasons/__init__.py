"""The parts of the Seasons page."""
