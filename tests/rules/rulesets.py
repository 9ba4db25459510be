"""Any ruleset that a host can choose."""

from hypothesis import strategies as st

from tornaloco.rules.cards.spices import SPICES
from tornaloco.rules.ruleset import Ruleset

RULESETS = st.builds(
    Ruleset,
    cards=st.none() | st.sampled_from([3, 4, 8, 12, 35, 36]) | st.integers(3, 36),
    spices=st.lists(st.sampled_from(list(SPICES))).map(tuple),
    penalty=st.booleans(),
    images=st.lists(st.integers(1, 4), min_size=2, max_size=2).map(sorted).map(tuple),
    faces=st.sampled_from(["both", "numbers", "pictures"]),
    pedro=st.booleans(),
    everyone_finishes=st.booleans(),
)
