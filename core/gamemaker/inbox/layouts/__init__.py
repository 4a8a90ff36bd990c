"""Who wrote which words of a paste, and when. A layout is never guessed line by line."""
