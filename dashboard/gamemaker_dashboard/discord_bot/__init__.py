"""Discord's door. Only `connection.py` and what it imports load discord.py."""
