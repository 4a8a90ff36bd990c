"""The parts of the Posts page."""
