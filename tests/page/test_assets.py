"""What is sent for the files of web/."""

import posixpath
import re

from tornaloco.page.assets import WEB, assets, page


def test_a_module_is_sent_line_for_line_with_only_its_jsdoc_left_out():
    left_out = []
    for name in (name for name in assets() if name.endswith(".js")):
        written = (WEB / name).read_text(encoding="utf-8").split("\n")
        sent = assets()[name].body.decode().split("\n")
        left_out += [(line.strip(), kept) for line, kept in zip(written, sent, strict=True) if line != kept]
    assert left_out
    assert [line for line, kept in left_out if kept or not line.startswith(("/**", "*"))] == []


def test_a_picture_is_found_from_the_sheet_that_took_its_rule_in():
    pictures = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), url))
        for name, asset in assets().items()
        if name.endswith(".css")
        for url in re.findall(r'url\("([^"]+)"\)', asset.body.decode())
    }
    assert pictures and pictures <= assets().keys()


def test_only_a_room_s_page_preloads_the_lobby():
    lobby = b"features/lobby/lobby.js"
    assert lobby in page(1, in_room=True).body
    assert lobby not in page(0).body
