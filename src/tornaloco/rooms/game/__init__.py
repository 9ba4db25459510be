"""A game in a room, from the deal to the podium."""
