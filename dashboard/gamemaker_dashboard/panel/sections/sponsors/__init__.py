"""The parts of the Sponsors page."""
