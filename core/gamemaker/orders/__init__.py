"""The one way in for what a player does. A page, a bot or the inbox only draws what it gives."""
