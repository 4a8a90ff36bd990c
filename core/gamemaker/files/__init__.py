"""Reading the files that hosts already have, and writing the ones that they take away."""
