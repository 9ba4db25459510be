"""The pages' WebSockets."""
