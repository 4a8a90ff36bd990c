"""The panel: its command line, server, look and widgets. Nothing here is public."""
