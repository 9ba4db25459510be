"""A class round a projector."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.crowds import join_crowd, name_of, next_card, open_crowd, set_up, start_crowd
from harness.browser.modules import run_with
from harness.throng import is_wrong, throng
from tornaloco.rooms.lobby.drawn_names import NAMES, is_drawn


def downloaded_report(teacher):
    teacher.action("report").click()
    with teacher.page.expect_download() as download:
        teacher.action("download").click()
    assert re.fullmatch(r"tornaloco-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    return download.value.path().read_bytes()


def test_a_table_screen_two_phones_and_38_scripted_players_play_to_the_report(devices, server):
    teacher = open_crowd(devices, server)
    ana = devices.open(server, teacher.room)
    expect(ana.action("join")).to_be_visible()
    expect(ana.page.locator("input[name=nickname]")).to_have_count(0)
    ana.action("join").click()
    first_name = name_of(ana)
    ana.action("redraw").click()
    expect(ana.page.locator("[data-name]")).not_to_have_text(first_name)
    names = [name_of(ana)]
    with throng(server, teacher.code, 38):
        expect(teacher.page.locator(".brick")).to_have_count(39)
        start_crowd(server, teacher, "2 1", "skull 1 cactus", "pedro:green")
        bo = join_crowd(devices, server, teacher.room, locale="es")
        bo.sees("Entras en la siguiente carta.")
        for card, phones in enumerate([[ana], [ana, bo], [ana, bo]], start=1):
            if card > 1:
                next_card(teacher)
            count = teacher.page.locator("[data-finished]")
            expect(count).to_have_attribute("data-finished", "38")
            expect(count).to_have_attribute("data-racing", str(38 + len(phones)))
            for phone in phones:
                phone.wait_for("race")
                assert len(phone.layouts) == 1
                if phone is ana or card == 3:
                    phone.solve()
                phone.slap()
            right = sum(not is_wrong(player, card) for player in range(38)) + 1 + (card == 3)
            if card < 3:
                teacher.sees(f"{right} were right")
                expect(teacher.page.locator(".top-line")).to_have_count(5)
                ana.sees("ahead of you")
        for page in (teacher, ana, bo):
            page.wait_for("over")
        assert (teacher.layouts, 1500 <= ana.scores[0] < 3000, 500 <= bo.scores[0] < 1000) == ([], True, True)
        ana.sees("3 of 3 right")
        expect(ana.action("report")).to_have_count(0)
        names.append(bo.page.locator(".own-result > bdi").inner_text())
        assert (names[0] in NAMES["en"], names[1] in NAMES["es"]) == (True, True)

        file = downloaded_report(teacher)
        expect(teacher.page.locator("dialog tbody tr")).to_have_count(40)
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))}
    columns = ("Cards", "Right", "Accuracy (%)", "Commonest mistake", "Points")
    assert (file[:3], len(rows)) == (b"\xef\xbb\xbf", 40)
    assert [rows[names[0]][it] for it in columns] == ["3", "3", "100", "", str(ana.scores[0])]
    assert [rows[names[1]][it] for it in columns] == ["2", "1", "50", "Wrong cards", str(bo.scores[0])]
    assert all(float(row["Median time (s)"]) >= 0.1 for row in rows.values())

    points = ana.scores
    ana.go(ana.action("replay").get_attribute("href"))
    expect(ana.page.locator(".replay-side")).to_have_count(1)
    ana.sees(f"{points[0]:,} points")
    expect(ana.action("download")).to_have_count(0)


def test_a_host_who_leaves_the_podium_still_has_the_report(devices, server):
    teacher = open_crowd(devices, server)
    ana = join_crowd(devices, server, teacher.room)
    name = name_of(ana)
    start_crowd(server, teacher, "2 1")
    ana.wait_for("race")
    ana.solve()
    ana.slap()
    teacher.action("rematch").click()
    for player in (teacher, ana):
        player.wait_for("race")
        player.action("menu").click()
        expect(player.page.locator("dialog.room-menu")).to_be_visible()
    expect(ana.action("report")).to_have_count(0)
    (row,) = csv.DictReader(io.StringIO(downloaded_report(teacher).decode("utf-8-sig")))
    assert (row["Name"], row["Right"], row["Points"]) == (name, "1", "1000")


@pytest.mark.parametrize(("locale", "separator", "time"), [("en-GB", ",", "1.25"), ("de-DE", ";", "1,25")])
def test_a_name_is_never_a_formula_and_the_file_is_in_the_regions_dialect(
    devices, server, locale, separator, time
):
    formulas = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\uff1d1+1", " \u200d=1"]
    plain = ['Zoë "Z"; =1, =2', "ليلى", "a-b"]
    write = "async ({spreadsheet}, rows) => [...new Uint8Array(await spreadsheet(rows).arrayBuffer())]"
    page, rows = devices.open(server, locale=locale).page, [[name, 1.25, None] for name in formulas + plain]
    text = bytes(run_with(page, "features/crowd/spreadsheet.js", write, rows)).decode("utf-8-sig")
    read = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    assert read == [[name, time, ""] for name in [f"'{it}" for it in formulas] + plain]
    misread = csv.reader(io.StringIO(text, newline=""), delimiter=",;".replace(separator, ""))
    assert not any(field.strip().startswith(tuple("=+-@")) for row in misread for field in row)


def test_the_host_may_allow_typed_names_and_replaces_one_with_a_press(devices, server):
    teacher = open_crowd(devices, server)
    set_up(teacher, "typed_names")
    pupil = devices.open(server, teacher.room).join("<b>Rude")
    teacher.sees("<b>Rude")
    teacher.action("names").click()
    teacher.action("replace-name").click()
    expect(teacher.page.get_by_text("Rude")).to_have_count(0)
    expect(pupil.page.locator("[data-name]")).not_to_contain_text("Rude")
    assert is_drawn(name_of(pupil))


def test_the_rules_in_a_crowd_are_a_crowds(devices, server):
    teacher = open_crowd(devices, server)
    teacher.action("rules").click()
    teacher.sees("most points wins")
    expect(teacher.page.get_by_text("most cards wins")).to_have_count(0)


def test_the_big_screen_shows_everyone_the_tutorial_first(devices, server):
    teacher = open_crowd(devices, server)
    early = join_crowd(devices, server, teacher.room)
    teacher.action("teach").click()
    late = devices.open(server, teacher.room)
    late.action("join").click()
    for player in (teacher, early, late):
        expect(player.page.locator("dialog.tutorial")).to_be_visible()
    for player in (teacher, early):
        player.action("skip").click()
    expect(teacher.page.locator("[data-taught]")).to_be_visible()
    start_crowd(server, teacher, "2 1")
    for player in (teacher, early, late):
        player.wait_for("race")
        expect(player.page.locator("dialog")).to_have_count(0)


def test_with_the_ranks_hidden_no_screen_names_a_leader(devices, server):
    teacher = open_crowd(devices, server)
    set_up(teacher, "ranks_hidden")
    ana = join_crowd(devices, server, teacher.room)
    name = name_of(ana)
    with throng(server, teacher.code, 1, idle=1):
        start_crowd(server, teacher, "2 1", "1")
        ana.wait_for("race")
        ana.solve()
        ana.slap()
        expect(teacher.page.locator("[data-finished='1']")).to_be_visible()
        teacher.action("move-on").click()
        ana.sees("+1,000 points")
        teacher.sees("1 was right")
        expect(ana.page.locator("[data-rank]")).to_have_count(0)
        teacher.action("menu").click()
        teacher.action("finish").click()
        teacher.action("confirm").click()
        for player in (teacher, ana):
            player.sees("Well played, everyone!")
    assert name not in teacher.page.locator("main").inner_text()


def test_a_party_that_is_finished_now_has_its_podium(devices, server):
    ana = devices.open(server).create("Ana")
    ana.add_bots("gentle")
    start_game(server, ana, "2 1", "1 2", "3")
    ana.action("menu").click()
    expect(ana.action("finish")).to_have_count(0)
    ana.action("close").click()
    ana.turn()
    ana.solve()
    ana.slap()
    ana.wait_for("turning")
    ana.action("menu").click()
    ana.action("finish").click()
    ana.action("confirm").click()
    ana.sees("You win!")
    expect(ana.page.locator("dialog")).to_have_count(0)
    assert ana.scores == [1, 0]
