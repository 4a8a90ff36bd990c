"""The parts of the Tributes page."""
