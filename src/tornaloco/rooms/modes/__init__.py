"""What a room is for: a party or a solo run."""
