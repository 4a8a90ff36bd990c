"""The facade of a season: load, decide, append."""
