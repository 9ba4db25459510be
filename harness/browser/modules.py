"""The page's own modules, called directly."""

_LOAD = """const load = (path) =>
  import(new URL(`../${path}`, document.querySelector("script[type=module]").src));"""


def run_with(page, module, function, value=None):
    """Call `function(exports, value)` in a page that has started. It may `load(path)` further modules."""
    page.wait_for_selector("body[data-phase]", state="attached")
    return page.evaluate(
        f"async (value) => {{ {_LOAD} return ({function})(await load({module!r}), value); }}", value
    )
