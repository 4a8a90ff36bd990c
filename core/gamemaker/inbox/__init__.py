"""Taking in a paste: settle each message, then record what is clear and new, as one step."""
