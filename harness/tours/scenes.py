"""Bringing a scene up."""

from playwright.sync_api import expect


def dialog(player, action, name):
    player.action(action).first.click()
    expect(player.page.locator("dialog[open]")).to_be_visible()
    yield name, player.page
    player.page.keyboard.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)


def shown(player, selector):
    expect(player.page.locator(selector).first).to_be_visible()
    return player.page
