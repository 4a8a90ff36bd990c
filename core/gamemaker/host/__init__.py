"""What the control room needs beyond the public objects. It is given a journal or the store."""
