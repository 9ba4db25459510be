import io
import json

import pytest

from harness.pasts import store_game, store_run
from tornaloco.protocol.requests import MAX_UPLOAD_BYTES
from tornaloco.rules.ruleset import SPICY
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

TEAMS = [["Ana"], ["Bo", "Cy"]]


async def test_a_replay_coaches_every_side_on_every_round(visit, server):
    game, record = store_game(server, TEAMS)
    replay = await visit("Cy").get(f"games/{game}")
    assert (replay["names"], replay["rules"]["spices"]) == (TEAMS, list(SPICY.spices))
    assert (replay["side"], (await visit(None).get(f"games/{game}"))["side"]) == (1, None)
    for played, review in zip(record.rounds, replay["rounds"], strict=True):
        assert (review["card"], len(review["moves"])) == (played.card, len(played.moves))
        won = [slap["side"] for slap in review["slaps"] if slap["verdict"] == "won"]
        assert won == ([] if played.winner is None else [played.winner])
        assert sum(side["moves"] for side in review["coach"]) == len(played.moves)


async def test_a_download_is_a_game_file(visit, server):
    game, record = store_game(server, TEAMS)
    async with visit(None).session.get(f"{server.url}/api/games/{game}/file") as response:
        assert response.content_disposition.filename == f"tornaloco-{game}.json"
        assert read_games(await response.read()) == [record]


@pytest.mark.parametrize("path", ["games/0123", "games/0123/file", "challenges/0123", "games/%C3%A9%00"])
async def test_an_unknown_game_is_not_found(visit, path):
    assert await visit("Ana").refusal("GET", path) == (404, "no_game")


async def test_an_uploaded_file_shows_the_same_replay(visit, server):
    game, record = store_game(server, TEAMS)
    resaved = json.dumps(json.loads(write_game(record)), indent=2) * 2
    status, replay = await visit(None).ask("POST", "replays", data=resaved.encode("utf-16"))
    assert (status, replay) == (200, await visit(None).get(f"games/{game}") | {"games": 2})


async def test_an_impossible_upload_is_refused_with_the_round_and_the_cause(visit, server):
    _, record = store_game(server, TEAMS)
    record.rounds[4].scores[0] += 1
    status, answer = await visit(None).ask("POST", "replays", data=write_game(record))
    assert (status, answer["error"], answer["cause"], answer["round"]) == (
        422,
        "bad_game_file",
        "wrong_scores",
        5,
    )


async def test_an_upload_past_the_limit_is_refused(visit):
    data = io.BytesIO(b" " * (MAX_UPLOAD_BYTES + 1))
    assert await visit(None).refusal("POST", "replays", data=data) == (413, "too_big")


async def test_a_challenge_deals_the_same_cards_beside_the_ghost(visit, server):
    run, bo = store_run(server, "Ana", rules=SPICY, step_ms=3000, misses=[2]), visit("Bo")
    challenge = await bo.get(f"challenges/{run}")
    assert (challenge["name"], challenge["rules"]["spices"]) == ("Ana", list(SPICY.spices))
    game = await bo.play(mode="challenge", game=run)
    assert await bo.cards_of(game) == await bo.cards_of({"replay": run})
    assert (game["run"]["ghost_game"], game["run"]["ghost_times_ms"][1]) == (run, None)
    assert (await bo.get("progress"))["wins"] == 1


async def test_a_party_game_is_no_challenge(visit, server):
    game, _ = store_game(server, TEAMS)
    assert await visit("Bo").refusal("GET", f"challenges/{game}") == (404, "no_game")
    assert await visit("Bo").refusal("POST", "rooms", json={"mode": "challenge", "game": game}) == (
        404,
        "no_game",
    )


@pytest.mark.parametrize("mode", ["drill", "challenge"])
async def test_a_wish_without_its_subject_is_malformed(visit, mode):
    assert await visit("Ana").refusal("POST", "rooms", json={"mode": mode}) == (400, "malformed")
