"""Groups that last from week to week."""
