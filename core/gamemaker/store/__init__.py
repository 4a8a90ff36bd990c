"""The only code that speaks to SQLite."""
