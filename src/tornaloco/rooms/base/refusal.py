"""Saying no to an input."""

from tornaloco.protocol.reasons import RefusalReason


class Refusal(Exception):
    """Raised before anything has changed."""

    def __init__(self, reason: RefusalReason, detail: str) -> None:
        super().__init__(detail)
        self.reason: RefusalReason = reason
        self.detail = detail
