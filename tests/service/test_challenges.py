"""What a challenge counts for, and what its sender learns."""

from harness.pasts import key_of, store_run


async def test_the_sender_learns_the_result_and_it_is_news_once(visit, server):
    ana, bo = visit("Ana"), visit("Bo")
    run = store_run(server, "Ana")
    raced = await bo.play(mode="challenge", game=run)

    async def news():
        _, device = await ana.ask("POST", "device/profiles", json={"keys": [key_of("Ana")]})
        return device["profiles"][0]["profile"]["answers"]

    [answer] = (await ana.get("answers"))["answers"]
    assert (answer["game"], answer["name"]) == (raced["replay"], "Bo")
    assert answer["own_ms"] - answer["total_ms"] == raced["run"]["lead_ms"] > 0
    assert await news() == 1
    await ana.ask("POST", "answers/seen")
    assert await news() == 0
    [played] = (await bo.get("progress"))["recent"]
    assert (played["won"], played["rivals"]) == (True, ["Ana"])


async def test_beating_your_own_ghost_is_no_win_by_its_id_or_its_link(visit, server):
    ana, run = visit("Ana"), store_run(server, "Ana")
    for given in (run, (await ana.get(f"challenges/{run}/packed"))["packed"]):
        assert (await ana.get(f"challenges/{given}"))["own"]
        raced = (await ana.play(mode="challenge", game=given))["run"]
        assert raced["own_ghost"] and raced["lead_ms"] > 0
    assert ((await ana.get("progress"))["wins"], (await ana.get("answers"))["answers"]) == (0, [])


async def test_a_challenge_is_raced_at_its_own_pace(visit):
    ana, bo = visit("Ana"), visit("Bo")
    for relaxed, limit_ms in [(True, 120_000), (False, 30_000)]:
        run = (await ana.play(mode="sprint", relaxed=relaxed))["replay"]
        assert (await bo.get(f"challenges/{run}"))["relaxed"] == relaxed
        assert (await bo.play(mode="challenge", game=run, relaxed=not relaxed))["limit_ms"] == limit_ms


async def test_a_replay_says_whether_its_link_is_locked(visit, calendar):
    ana = visit("Ana")
    daily = (await ana.play(mode="daily"))["replay"]
    games = [daily, (await ana.play(mode="challenge", game=daily))["replay"]]
    assert [(await ana.get(f"games/{game}"))["locked"] for game in games] == [True, True]
    calendar.set("2030-05-16 00:00:00")
    assert not (await ana.get(f"games/{daily}"))["locked"]


async def test_each_racer_has_one_line_with_their_latest_result(visit, server):
    run = store_run(server, "Ana")
    games = [(await visit(name).play(mode="challenge", game=run))["replay"] for name in ("Cy", "Bo", "Bo")]
    assert {answer["game"] for answer in (await visit("Ana").get("answers"))["answers"]} == {
        games[0],
        games[2],
    }
