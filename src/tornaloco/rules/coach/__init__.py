"""What can be learnt from a round that has been played."""
