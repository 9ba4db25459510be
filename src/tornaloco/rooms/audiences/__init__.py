"""Who is shown what of a room, and when."""
