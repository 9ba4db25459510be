"""Who plays, on which team, and by which options."""
