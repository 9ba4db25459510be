"""A game as it is played: the box, each race, the hands and the record."""
