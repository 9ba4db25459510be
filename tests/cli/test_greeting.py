import io
from pathlib import Path
from queue import Queue

import segno

from tornaloco.cli import serve
from tornaloco.server.config import Config

ADDRESSES = ["http://192.168.1.7:8642/", "http://10.8.0.2:8642/"]


def test_it_shows_a_qr_code_of_the_likeliest_address_and_opens_the_browser(monkeypatch, capsys):
    opened = Queue()
    monkeypatch.setattr(serve, "lan_urls", lambda *_: ADDRESSES)
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.setenv("DISPLAY", ":0")

    serve._greet(Config(Path()), 8642, open_browser=True)

    greeting, code = capsys.readouterr().out, io.StringIO()
    segno.make_qr(ADDRESSES[0]).terminal(code, compact=True, border=2)
    assert code.getvalue() in greeting
    assert f"On phones:         {ADDRESSES[0]}\n  If not, try:       {ADDRESSES[1]}" in greeting
    assert "listening on your local network" in greeting
    assert opened.get(timeout=30) == "http://localhost:8642/"
