"""The game as pure values. Standard library only."""
