"""From a link to a stored game."""

import json
from collections import Counter
from threading import Event
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from harness.pocket import SITE_NAME
from tests.browser.checks import misfits, violations
from tests.browser.pocket.visits import REFUSED, files_of, is_told, stored, wait_until_stored


@pytest.fixture
def let_through(site):
    """The engine's largest file does not come until this is called."""
    opened = Event()
    site.spoil = lambda name, body: body if "wasm" not in name or opened.wait() else b""
    yield opened.set
    opened.set()


def test_home_and_the_tutorial_come_before_the_engine_and_a_press_on_play_waits(devices, site, let_through):
    ana = devices.open(site)
    ana.page.evaluate("void (navigator.storage.persist = async () => (window.askedToKeep = true))")
    bar = ana.page.get_by_role("progressbar")
    expect(bar).not_to_have_attribute("aria-valuenow", "0")
    ana.action("tutorial").click()
    expect(ana.page.locator("dialog.tutorial")).to_be_visible()
    ana.action("close").click()
    assert violations(ana.page) == []

    ana.action("solo").click()
    expect(ana.page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
    assert violations(ana.page) == []
    ana.action("close").click()
    expect(ana.page.locator("[data-offline]")).to_have_count(0)
    let_through()
    ana.wait_for("turning")
    expect(bar).to_have_count(0)
    assert ana.page.evaluate("window.askedToKeep")


def test_a_first_visit_fetches_the_engine_once_moves_nothing_and_can_be_installed(devices, site):
    ana = devices.open(site, "#/r/ABCDEF")
    is_told(ana, "elsewhere")
    ana.page.get_by_role("link", name="Home").click()
    place = ana.action("solo").bounding_box()
    wait_until_stored(ana)
    assert stored(ana) == {SITE_NAME: files_of(site.folder)}
    sent = Counter(name for name, _ in site.sent)
    assert {sent[name] for name in files_of(site.folder) if name.startswith("engine/")} == {1}

    ana.sees("Plays offline")
    assert ana.action("solo").bounding_box() == place
    assert misfits(ana.page) == []
    ana.action("device").click()
    ana.sees("The browser may clear your games")
    assert violations(ana.page) + misfits(ana.page) == []

    manifest = ana.page.context.new_cdp_session(ana.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert [manifest["manifest"][name] for name in ("id", "startUrl", "scope")] == [site.url] * 3
    icons = {urljoin(manifest["url"], icon["src"]) for icon in json.loads(manifest["data"])["icons"]}
    assert icons and icons <= {site.url + path for path in stored(ana)[SITE_NAME]}

    with ana.page.context.expect_page() as opened:
        ana.page.get_by_role("link", name="Licences").click()
    opened.value.get_by_role("link", name="msgspec").click()
    expect(opened.value.locator("body")).to_contain_text("Redistribution")

    ana.action("close").click()
    ana.page.context.set_offline(True)
    ana.action("device").click()
    ana.sees("The browser may clear your games")
    expect(ana.page.get_by_role("link", name="Licences")).to_have_count(0)


def test_the_settings_of_another_site_on_the_origin_are_left_alone(devices, site):
    """Its rooms would be forgotten, as this one's engine has none of them."""
    theirs = json.dumps({"nickname": "Bo", "rooms": ["r/KT7MP2"]})
    ana = devices.open(site, "licences.html")
    ana.page.evaluate("text => localStorage.tornaloco = text", theirs)
    ana.go("")
    ana.create("Ana")
    settings = ana.page.evaluate("({...localStorage})")
    assert settings["tornaloco"] == theirs and json.loads(settings[SITE_NAME])["nickname"] == "Ana"


def test_a_download_that_is_cut_short_or_wrong_is_tried_again_and_never_kept(devices, site):
    mended, tries = Event(), Counter()

    def spoil(name, body):
        tries[name] += 1
        if "wasm" in name and not mended.is_set():
            return body[: len(body) // 2]
        if name.endswith("lang/fr.json") and tries[name] == 1:
            return body.replace(b"Jouer", b"Xxxxx")
        return body[:-20] if name == "service-worker.js" and tries[name] == 1 else body

    site.spoil = spoil
    devices.allow(*REFUSED)
    ana = devices.open(site)
    ana.sees("Download stopped. Trying again…")
    expect(ana.page.locator("[data-offline]")).to_have_count(0)
    assert not [path for path in stored(ana)[SITE_NAME] if "wasm" in path]

    mended.set()
    wait_until_stored(ana)
    assert tries["service-worker.js"] > 1
    assert {count for name, count in tries.items() if "library" in name} == {1}
    site.stop()
    ana.action("settings").click()
    ana.page.locator("select[name=language]").select_option("fr")
    ana.action("close").click()
    ana.sees("Le paquet du jour")
    ana.action("solo").click()
    ana.wait_for("turning")


@pytest.mark.exhaustive
def test_files_that_were_cleared_are_fetched_again(devices, site):
    ana = devices.open(site)
    wait_until_stored(ana)
    ana.sees("Plays offline")
    ana.page.evaluate("(name) => caches.delete(name)", SITE_NAME)
    ana.page.reload()
    wait_until_stored(ana)
    assert stored(ana) == {SITE_NAME: files_of(site.folder)}


@pytest.mark.exhaustive
def test_a_reload_that_goes_round_the_service_worker_comes_back_under_it(devices, site):
    ana = devices.open(site)
    wait_until_stored(ana)
    with ana.page.expect_event("load"):
        ana.page.context.new_cdp_session(ana.page).send("Page.reload", {"ignoreCache": True})
    wait_until_stored(ana)
    devices.allow(*REFUSED)
    site.stop()
    ana.action("solo").click()
    ana.wait_for("turning")
