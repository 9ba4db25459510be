"""Tornaloco, a speed card game. The names here are the whole public library; see docs/library.md."""

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.notation import NotationError
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado, is_correct

__all__ = ["Layout", "NotationError", "Tornado", "is_correct", "solve"]
