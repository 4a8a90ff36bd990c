"""The parts of the Wheel odds page."""
