"""The store that several nodes share. Only `open_store` imports it, as it needs the `cluster` extra."""
