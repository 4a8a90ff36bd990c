"""The site: the one port that players, viewers and signed-in hosts reach from outside."""
