"""The parts of the Spin page."""
