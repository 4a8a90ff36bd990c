"""Small tools that know nothing of either game: text, limits, markup and colours."""
