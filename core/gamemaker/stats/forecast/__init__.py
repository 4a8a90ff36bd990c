"""The rest of a season, played many times at once on arrays. It holds no rule of its own."""
