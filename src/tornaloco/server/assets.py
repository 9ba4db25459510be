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
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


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
        path.relative_to(WEB).as_posix(): Asset(_TYPES[path.suffix], path.read_bytes())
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
def page(depth: int) -> Asset:
    """index.html for a URL this many folders below the root. Links are relative, so any sub-path works."""
    static = f"static/{release()}"
    preloads = "".join(
        f'<link rel="modulepreload" href="{static}/{name}">' for name in _imports_of("main.js")
    )
    html = assets()["index.html"].body.decode()
    slots = {"{{base}}": "../" * depth or "./", "{{static}}": static, "{{release}}": release()}
    for slot, text in {**slots, "<!-- preload -->": preloads}.items():
        html = html.replace(slot, text)
    return Asset(_TYPES[".html"], html.encode())


def _imports_of(entry: str) -> list[str]:
    """Naming every module up front spares the browser a round trip for each level of imports."""
    found = [entry]
    for name in found:
        for relative in _STATIC_IMPORT.findall(assets()[name].body.decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found and imported in assets():
                found.append(imported)
    return found
