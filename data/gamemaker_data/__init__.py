"""House-rule presets and other data that ships with Gamemaker."""
