"""The shape that docs/architecture.md promises."""

import ast
import sys
from pathlib import Path

import pytest

import tornaloco

LAYERS = ["rules", "bots", "rooms", "storage", "server", "cli"]


def imports_of(layer):
    for path in (Path(tornaloco.__file__).parent / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_up_only(layer):
    used = {name[1] for name in imports_of(layer) if name[0] == "tornaloco"}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


def test_the_rules_need_only_the_standard_library():
    assert {name[0] for name in imports_of("rules")} <= {"tornaloco", *sys.stdlib_module_names}


def test_only_the_server_knows_aiohttp():
    assert [layer for layer in LAYERS if any(name[0] == "aiohttp" for name in imports_of(layer))] == [
        "server"
    ]
