"""The parts of the Training Days page."""
