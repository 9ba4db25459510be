"""The programs that tests drive. `make programs` installs them."""

import os
import shutil


def find_program(name, *other_names, rather=""):
    """Its path, or that of `rather` if it is there. The variable NAME, in capitals, overrides the search."""
    places = (os.environ.get(name.upper(), ""), rather, name, f"/usr/sbin/{name}", *other_names)
    program = next(filter(None, map(shutil.which, places)), None)
    assert program, f"{name} is not installed: run `make programs`, or set {name.upper()} to its path"
    return program
