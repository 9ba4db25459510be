"""What every part of a room is built from: its agenda, its pace and its effects."""
