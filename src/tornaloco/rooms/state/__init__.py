"""All of a room that outlives the server, and how it is stored."""
