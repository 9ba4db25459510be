import pytest

from harness.seen_moves import seen_share


@pytest.mark.parametrize(
    ("expected", "seen", "stray", "cause"),
    [(90_000, 89_999, 0, "unseen"), (90_000, 90_000, 1, "no legal move"), (0, 0, 0, "nobody could move")],
)
def test_a_load_run_fails_unless_every_move_and_no_other_was_seen(expected, seen, stray, cause):
    with pytest.raises(RuntimeError, match=cause):
        seen_share(expected, seen, stray)
