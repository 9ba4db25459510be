"""The cards, how they lie, and what a Tornado card asks for."""
