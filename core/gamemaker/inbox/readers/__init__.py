"""The inbox: whatever players and sponsors send, read word by word."""
