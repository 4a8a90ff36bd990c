"""What needs the games file: loading, deciding and appending, imports and recovery."""
