"""What the control room must know and a notebook need not, read from the public objects.

Unlike the other views it stands above them, so only the dashboard imports it.
"""
