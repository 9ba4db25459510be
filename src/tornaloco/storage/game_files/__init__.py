"""Game files: records as JSON, for people and other programs. See docs/game-file.md."""
