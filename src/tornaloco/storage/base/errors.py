"""The ways in which a store says no."""

from typing import Literal

Trouble = Literal["full", "away"]


class StorageError(Exception):
    """The store could not do what was asked. The message is one line, for the operator."""

    def __init__(self, message: str, trouble: Trouble = "away") -> None:
        super().__init__(message)
        self.trouble: Trouble = trouble


class LeaseLost(Exception):
    """The room is not this node's, so nothing was written. Trying again cannot help."""

    def __init__(self, code: str) -> None:
        super().__init__(f"Room {code} is not leased to this node")
