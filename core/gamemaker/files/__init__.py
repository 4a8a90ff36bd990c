"""Reading the files that hosts already have: rosters, replies and tallies."""
