"""What players send in: replies, sponsor tallies and the voters of a poll."""
