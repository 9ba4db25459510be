"""The page's files, made and compressed once. Their URLs name the release, so browsers can keep them."""

import base64
import gzip
import hashlib
import html
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from tornaloco.page.parts import Module, pack, read_modules, split
from tornaloco.page.sources import script, style_sheet
from tornaloco.page.words import Words, read_words, with_words, word_files

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"

# Not `mimetypes`: on Windows it reads the registry, where JavaScript is often plain text.
_TYPES = {".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png"}
_RUNNER = "browser/modules.js"
_FIRST_MODULE = "app/start.js"
_LOBBY_PARTS = "app/room.js features/lobby/lobby.js"
_SLOT = re.compile(r"\{\{(\w+)\}\}|<!-- inline: (\S+) -->")


@dataclass(frozen=True)
class Asset:
    content_type: str
    body: bytes

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


@cache
def parts() -> dict[str, list[str]]:
    """The modules in each part. The first is inside the document, and each other is a file."""
    return split(_modules(), _FIRST_MODULE)


@cache
def assets() -> dict[str, Asset]:
    return static_files(release(), _words())


def static_files(release: str, words: Words) -> dict[str, Asset]:
    """What goes under static/RELEASE/, by name."""
    files = {
        path.relative_to(WEB).as_posix(): Asset(_TYPES[path.suffix], path.read_bytes())
        for path in sorted(WEB.rglob("*"))
        if path.suffix in _TYPES
    }
    languages = {name: _json_file(texts) for name, texts in word_files(words).items()}
    packed = {entry: _part_file(entry, release) for entry in parts() if entry != _FIRST_MODULE}
    return files | languages | packed


@cache
def release() -> str:
    """It changes with the page, and with the Python, since the protocol is wherever that says."""
    digest = hashlib.sha256()
    for path in sorted({*PACKAGE.rglob("*.py"), *WEB.rglob("*.*")}):
        digest.update(path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:8]


@lru_cache(maxsize=16)
def page(base: str, *, in_room: bool = False) -> Asset:
    """index.html for a URL from which `base` leads to the root, so that any sub-path works."""
    first_parts = _LOBBY_PARTS if in_room else ""
    return Asset("text/html; charset=utf-8", document(base, release(), _words(), first_parts).encode())


def document(
    base: str, release: str, words: Words, first_parts: str, head: str = "", notices: str = ""
) -> str:
    """`first_parts` are fetched at once. `head` and `notices` are HTML that one edition adds."""
    slots = {
        "base": html.escape(base),
        "static": f"static/{release}",
        "release": release,
        "parts": first_parts,
        "head": head,
        "notices": with_words(notices, words),
    }
    template = with_words((WEB / "index.html").read_text(encoding="utf-8"), words)
    return _SLOT.sub(lambda slot: slots[slot[1]] if slot[1] else _inline()[slot[2]].element, template)


def whole_script(entry: str, function: str, argument: object) -> str:
    """A plain script that calls one module's function. It is one statement, so cut short it does nothing."""
    modules = pack(_modules(), split(_modules(), entry)[entry])
    call = f'define({modules});\nrun("{entry}").{function}({json.dumps(argument)});'
    return f"(({{ define, run }}) => {{\n{call}\n}})(({_modules()[_RUNNER].function})());\n"


@cache
def content_sources(more_scripts: str = "") -> str:
    """The directives of a content security policy that let the page's own scripts and styles run."""
    scripts, styles = (
        " ".join(each.digest for each in _inline().values() if each.tag == tag) for tag in ("script", "style")
    )
    return f"script-src blob: {scripts}{more_scripts}; style-src {styles}"


@dataclass(frozen=True)
class _Inline:
    tag: str
    text: str
    attributes: str = ""

    @property
    def element(self) -> str:
        return f"<{self.tag}{self.attributes}>{self.text}</{self.tag}>"

    @property
    def digest(self) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(self.text.encode()).digest()).decode()}'"


@cache
def _inline() -> dict[str, _Inline]:
    """What the document carries itself, so that it can speak and try again whatever else is lost."""
    first = pack(_modules(), (name for name in parts()[_FIRST_MODULE] if name != _RUNNER))
    start = f'{script(WEB, _RUNNER)}\ndefine({first});\nrun("{_FIRST_MODULE}");'
    return {
        "app/page.css": _Inline("style", style_sheet(WEB, "app/page.css")),
        "app/too-old.js": _Inline("script", script(WEB, "app/too-old.js")),
        _FIRST_MODULE: _Inline("script", start, ' type="module"'),
    }


@cache
def _words() -> Words:
    return read_words(WEB / "lang")


@cache
def _modules() -> dict[str, Module]:
    return read_modules(WEB)


def _part_file(entry: str, release: str) -> Asset:
    """One object, so that a file cut short anywhere is no part at all."""
    text = f'export default {{ release: "{release}", modules: {pack(_modules(), parts()[entry])} }}'
    return Asset("text/javascript", text.encode())


def _json_file(value: object) -> Asset:
    return Asset(_TYPES[".json"], json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())
