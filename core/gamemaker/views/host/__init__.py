"""What the host is shown: everything, by name."""
