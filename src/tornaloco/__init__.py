"""Tornaloco, a speed card game. The names here are the whole public library; see docs/library.md."""

from tornaloco.rules.layout import Layout
from tornaloco.rules.notation import NotationError
from tornaloco.rules.par import solve
from tornaloco.rules.tornado import Tornado, is_correct

__all__ = ["Layout", "NotationError", "Tornado", "is_correct", "solve"]
