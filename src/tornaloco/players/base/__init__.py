"""What all of `players/` builds on."""
