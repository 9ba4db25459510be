"""One small interface, with SQLite and Valkey behind it."""
