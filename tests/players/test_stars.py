"""The trail's stars, on every store."""

from msgspec.structs import replace

from harness.learners import Learner, Sitting
from tests.players.test_backups import ZOE, ZOE_KEY, open_file, save_file
from tests.storage.evenings import NOON, keep, progress
from tornaloco.players.erasing import erase_some
from tornaloco.players.merging import merge
from tornaloco.players.retention import prune_some
from tornaloco.players.trail import trail_of
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.modes.trail import Trail


def played(stage, player, stars):
    game = Sitting(1, [Learner(3, "grown_up")], Trail(stage)).play()
    game_id = fingerprint(f"{stage} {player} {stars}")[:32]
    return replace(game, id=game_id, outcomes=[replace(game.outcomes[0], player=player, stars=stars)])


async def open_stages(store, player):
    return [stage.stars for stage in (await store.read(trail_of, player)).stages if stage.open]


async def test_a_stage_keeps_its_best_opens_the_next_and_sets_no_best_time(store):
    assert await open_stages(store, "ana") == [0]
    await keep(store, played("flip", "ana", 0))
    assert await open_stages(store, "ana") == [0]
    await keep(store, played("flip", "ana", 3), played("flip", "ana", 1))
    assert await open_stages(store, "ana") == [3, 0]
    assert (await progress(store, "ana")).bests == []


async def test_joining_keeps_each_stages_best_and_erasing_takes_them(store):
    await keep(store, played("flip", "phone", 3), played("flip", "tablet", 1), played("place", "tablet", 2))
    await store.write(merge, "phone", "tablet", NOON)
    assert await open_stages(store, "tablet") == [3, 2, 0]
    await store.write_in_steps(erase_some, "tablet")
    assert await open_stages(store, "tablet") == [0]


async def test_a_backup_holds_the_stars_of_games_that_are_no_longer_kept(store):
    await keep(store, played("flip", ZOE, 3))
    await keep(store, played("place", ZOE, 1), played("tato", ZOE, 2), at=NOON + 2)
    await store.write_in_steps(prune_some, NOON + 1)
    file = await save_file(store, ZOE_KEY)
    await store.write_in_steps(erase_some, ZOE)
    ((zoe, _),) = await open_file(store, file)
    assert (zoe.stars, await open_stages(store, ZOE)) == (6, [3, 1, 0, 0, 2, 0])
