"""What each audience may know, and its words."""
