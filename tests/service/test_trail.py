async def test_a_stage_opens_once_the_one_before_is_finished(visit):
    ana, second = visit("Ana"), {"mode": "trail", "stage": "place"}
    assert await ana.refusal("POST", "rooms", json=second) == (409, "stage_closed")
    game = await ana.play(mode="trail", stage="flip")
    assert (await ana.get("trail"))["stars"] == 3
    await ana.make_room(**second)
    assert await visit("Bo").refusal("POST", "rooms", json=second) == (409, "stage_closed")
    assert await ana.refusal("GET", f"challenges/{game['replay']}") == (404, "no_game")
    assert not (await ana.get(f"games/{game['replay']}"))["raceable"]


async def test_a_stage_that_is_not_on_the_trail_is_refused(visit):
    for wish in ({}, {"stage": "nowhere"}):
        assert await visit("Ana").refusal("POST", "rooms", json={"mode": "trail", **wish}) == (
            400,
            "malformed",
        )
