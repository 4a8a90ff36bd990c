"""The rules of the arena. Pure: no clock, no database, no pages."""
