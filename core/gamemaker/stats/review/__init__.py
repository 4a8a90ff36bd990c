"""The review of a season: its tables, charts and headlines."""
