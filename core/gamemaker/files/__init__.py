"""Reading the files that hosts already have: tables, and the rosters in them."""
