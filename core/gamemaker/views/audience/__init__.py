"""All that an audience may see. Every field is named here, so nothing leaks by default."""
