"""The solo, replay and progress screens."""

from harness.browser.backstage import in_room
from harness.browser.runs import answer, erase, open_as, play_cards, shown
from harness.pasts import store_game, store_run
from harness.tours.party import AWKWARD_NAMES
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.storage.game_files.writing import write_game


def scene(name, player, selector):
    shown(player, selector)
    return name, player.page


def dialog(name, player, action, selector):
    player.action(action).click()
    yield scene(name, player, f"dialog {selector}")
    player.page.keyboard.press("Escape")


def _practise_for_weeks(server, name):
    for week, step_ms in enumerate([520, 560, 650, 620, 760, 800, 930, 1100]):
        store_run(
            server,
            name,
            seed=week,
            step_ms=step_ms,
            rules=SPICY if week % 2 else PRINTED,
            misses=[3],
            days_ago=7 * week + 3,
        )
    store_run(server, name, "drill", drill="sombrero", step_ms=900, misses=[2, 5], days_ago=2)
    for days_ago in (3, 2, 1):
        store_run(server, name, "daily", seed=days_ago, step_ms=540, days_ago=days_ago)
    store_game(server, [[name], ["Mango"]], seed=5, days_ago=1)


def coming_back(devices, server, **options):
    """A player with two months behind them."""
    _practise_for_weeks(server, "Lola")
    for place, name in enumerate([*AWKWARD_NAMES, "Churro"]):
        store_run(server, name, "daily", step_ms=450 + 90 * place, misses=[4] * (place > 1))
    lola = open_as(devices, server, "Lola", "#/solo", **options)
    yield scene("solo", lola, ".hub")
    store_run(server, "Lola", "daily", step_ms=500, misses=[7])
    lola.page.reload()
    yield scene("daily-done", lola, "[data-daily=finished]")
    yield from dialog("daily-share", lola, "share-daily", ".daily-share-text")
    lola.go("#/progress")
    yield scene("progress", lola, ".progress")
    yield from dialog("erase", lola, "erase", "[data-action=keep]")
    newcomer = open_as(devices, server, "Newcomer", "#/progress", **options)
    yield scene("progress-empty", newcomer, ".solo-notice")
    store_run(server, "Spent", "daily")
    spent = open_as(devices, server, "Spent", "#/progress", **options)
    erase(spent)
    spent.go("#/solo")
    yield scene("daily-spent", spent, "[data-daily=spent]")


def racing_a_ghost(devices, server, **options):
    run = store_run(server, AWKWARD_NAMES[0], seed=4, rules=SPICY, step_ms=150, misses=[5, 8])
    lola = open_as(devices, server, "Lola", f"c/{run}", **options)
    yield scene("challenge", lola, ".challenge")
    lola.action("challenge").click()
    lola.wait_for("turning")
    in_room(server, lola.code, lambda state: setattr(state.options, "limit_s", 300))
    play_cards(lola, 2)
    lola.turn()
    yield scene("ghost-race", lola, ".ghost[data-slapped]")
    answer(lola, right=False)
    lola.wait_for("turning")
    yield scene("coach", lola, ".coach")
    play_cards(lola, 7)
    yield scene("run-summary", lola, ".summary-news > *")
    sender = open_as(devices, server, AWKWARD_NAMES[0], "", **options)
    yield scene("home-with-news", sender, "[data-answers]")
    sender.go("#/solo")
    yield scene("answers", sender, "[data-answer]")


def watching_again(devices, server, **options):
    teams = [["Lola"], AWKWARD_NAMES[:1], AWKWARD_NAMES[1:3], ["Ana"]]
    game, record = store_game(server, teams, seed=3)
    lola = open_as(devices, server, "Lola", f"g/{game}", **options)
    busiest = max(record.rounds, key=lambda played: (bool(played.spice), len(played.slaps)))
    shown(lola, f"[data-round='{record.rounds.index(busiest) + 1}']").click()
    shown(lola, ".replay input[type=range]").press("End")
    yield scene("replay", lola, ".coach")
    lola.go("#/replay")
    yield scene("open-file", lola, "[data-action=open-file]")
    devices.allow("422", "403")
    cut = {"name": "game.json", "mimeType": "application/json", "buffer": write_game(record)[:9000]}
    lola.page.locator("input[type=file]").set_input_files(cut)
    yield scene("bad-file", lola, "[role=alert]")
    spoiler = store_run(server, "Mango", "daily")
    stranger = open_as(devices, server, "Stranger", f"g/{spoiler}", **options)
    yield scene("daily-locked", stranger, ".solo-notice")


TOURS = [coming_back, racing_a_ghost, watching_again]
