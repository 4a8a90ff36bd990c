"""The rules of Training Days, the card game. Pure: no clock, no database, no pages."""
