"""The parts of the Broadcast page."""
