import pytest

from tornaloco.rooms.simulation import simulate
from tornaloco.rules.coach.coaching import coach
from tornaloco.rules.coach.feats import best_feats
from tornaloco.rules.ruleset import SPICY


@pytest.mark.parametrize("seed", range(10))
def test_every_player_has_a_feat_and_it_is_true(seed):
    sizes = [1, 2, 1]
    rounds = simulate(seed, sizes, SPICY, ("quick", "quick", "steady")).rounds
    feats = best_feats(rounds, sizes)
    assert list(map(len, feats)) == sizes
    for side, members in enumerate(feats):
        slaps = [(slap, coach(rounds[:n], side)) for n, it in enumerate(rounds, 1) for slap in it.slaps]
        hands = [(slap, coaching) for slap, coaching in slaps if slap.side == side]
        right = [(slap, coaching) for slap, coaching in hands if not coaching.mistake]
        won = "".join("w" if played.winner == side else "-" for played in rounds)
        for member, (name, figure) in enumerate(members):
            truths = {
                "quickest": min((slap.ms for slap, _ in right if slap.player == member), default=None),
                "streak": max(map(len, won.split("-"))),
                "clean": len(hands) if hands == right else None,
                "on_par": sum(coaching.moves == coaching.par for _, coaching in right),
                "right": len(right),
                "moves": None if right else figure,
            }
            assert figure == truths[name] > 0
