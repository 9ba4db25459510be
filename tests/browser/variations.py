"""Cases that differ too little for each to be worth a browser in every run."""

import pytest


def first_then_exhaustive(first, *rest):
    """Values for `parametrize`: `make test` takes the first, and `make test-all` the rest too."""
    return [first, *(pytest.param(value, marks=pytest.mark.exhaustive) for value in rest)]
