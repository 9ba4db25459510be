from playwright.sync_api import expect

from harness.browser.profiles import add_players, play_as
from harness.browser.runs import open_as, shown
from harness.pasts import store_game, store_run
from harness.serving import serving


def open_backup(player, data):
    shown(player, "[data-action=open-backup]")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    player.page.locator("input[name=backup]").set_input_files(file)


def test_a_backup_opens_on_another_device_and_on_a_server(devices, site, tmp_path):
    devices.allow("422")
    store_run(site, "Zoé", "daily"), store_game(site, [["Zoé"], ["Mango"]])
    zoe = open_as(devices, site, "Zoé", "#/players")
    add_players(zoe, "Bo")
    play_as(zoe, "Zoé")
    with zoe.page.expect_download() as saving:
        zoe.action("save-backup").click()
    backup = saving.value.path().read_bytes()
    site.pasts.clear()

    with serving(tmp_path) as server:
        for host, daily in ((site, "spent"), (server, "open")):
            phone = devices.open(host, "#/players")
            open_backup(phone, backup[:-50])
            phone.sees("breaks off before its end")
            open_backup(phone, b" " * (8 * 2**20 + 1))
            phone.sees("larger than 8 MiB")
            open_backup(phone, backup.decode().encode("utf-16"))
            phone.sees("2 games added")
            open_backup(phone, backup)
            phone.sees("no new game")
            expect(phone.page.locator(".players-here [data-profile]")).to_have_text(["Zoé", "Bo"])
            phone.go("#/solo")
            shown(phone, f"[data-daily={daily}] [data-streak='1']")
            expect(phone.page.locator(".ranking-line")).to_have_count(0)
            phone.go("#/progress")
            phone.page.get_by_role("link", name="Against Mango").click()
            phone.sees("Round 1 of 10")
            phone.page.close()
