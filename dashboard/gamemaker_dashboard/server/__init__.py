"""The ports, their guards, and starting and stopping."""
