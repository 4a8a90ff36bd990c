"""One file a family of commands: a state goes in, and events come out."""
