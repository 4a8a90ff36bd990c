"""A season, live or frozen, and its house rules."""
