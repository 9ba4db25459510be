import pytest

from tornaloco.players.drills import weakest_kind
from tornaloco.protocol.answers import KindView


@pytest.mark.parametrize(
    ("short", "weakest"),
    [
        (KindView("short", 10, 1, 2500), "four"),
        (KindView("short", 10, 1, 3800), "short"),
        (KindView("short", 10, 0.5, 2500), "short"),
        (KindView("short", 10, None, None), "short"),
        (KindView("short", 2, 0, None), "four"),
    ],
)
def test_weakness_allows_for_difficulty_errors_and_luck(short, weakest):
    assert weakest_kind([short, KindView("four", 10, 1, 4000)]) == weakest
