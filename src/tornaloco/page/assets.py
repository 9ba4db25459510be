"""The page's files, read and compressed once. Their URLs name the release, so browsers can keep them."""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"

# Not `mimetypes`: on Windows it reads the registry, where JavaScript is often plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)
_CSS_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";', re.MULTILINE)


@dataclass(frozen=True)
class Asset:
    content_type: str
    body: bytes

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


@cache
def assets() -> dict[str, Asset]:
    return {
        path.relative_to(WEB).as_posix(): Asset(_TYPES[path.suffix], _read(path))
        for path in sorted(WEB.rglob("*"))
        if path.suffix in _TYPES
    }


@cache
def release() -> str:
    """It changes with the page, and with the Python, since the protocol is wherever that says."""
    digest = hashlib.sha256()
    for name, asset in assets().items():
        digest.update(name.encode() + asset.body)
    for source in sorted(PACKAGE.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:8]


@cache
def page(depth: int, *modules: str) -> Asset:
    """index.html for a URL this many folders below the root, preloading the modules that it will ask for.

    Its links are relative, so any sub-path works.
    """
    static = f"static/{release()}"
    preloads = "".join(
        f'<link rel="modulepreload" href="{static}/{name}">' for name in _imports_of("main.js", *modules)
    )
    html = assets()["index.html"].body.decode()
    slots = {"{{base}}": "../" * depth or "./", "{{static}}": static, "{{release}}": release()}
    for slot, text in {**slots, "<!-- preload -->": preloads}.items():
        html = html.replace(slot, text)
    return Asset(_TYPES[".html"], html.encode())


def _read(path: Path) -> bytes:
    """A style sheet takes in those that it imports, which saves a request for each."""
    body = path.read_bytes()
    if path.suffix != ".css":
        return body
    return _CSS_IMPORT.sub(lambda found: _read(path.with_name(found[1].decode())), body)


def _imports_of(*entries: str) -> list[str]:
    """Naming every module up front spares the browser a round trip for each level of imports."""
    found = list(entries)
    for name in found:
        for relative in _STATIC_IMPORT.findall(assets()[name].body.decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found and imported in assets():
                found.append(imported)
    return found
