"""The one contract with the page: every message, view, request, answer and reason."""
