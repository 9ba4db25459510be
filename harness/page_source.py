"""Numbers that only the page's source holds."""

import re

from tornaloco.page.assets import WEB


def page_constant(name: str) -> int:
    sources = "\n".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    found = re.findall(rf"\bconst {name} = (\d[\d_]*);", sources)
    assert len(found) == 1, f"the page sets {name} {len(found)} times"
    return int(found[0])
