"""The default store: one SQLite file in the data folder."""
