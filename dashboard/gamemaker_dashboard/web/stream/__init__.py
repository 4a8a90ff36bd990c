"""The read-only port that OBS and viewers watch."""
