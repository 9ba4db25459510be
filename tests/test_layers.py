"""The shape that docs/architecture.md promises. tests/page/test_layers.py holds the page to its own."""

import ast
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import tornaloco

ROOT = Path(tornaloco.__file__).parent
LAYERS = [
    "rules",
    "bots",
    "protocol",
    "rooms",
    "storage",
    "players",
    "service",
    "pocket",
    "page",
    "server",
    "cli",
]
FILES = {
    path.relative_to(ROOT).with_suffix("").parts: ast.parse(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("*/**/*.py")
}


def imports_of(file):
    """Each as the parts of its full name: the module, then any name taken from it."""
    for node in ast.walk(FILES[file]):
        if isinstance(node, ast.Import):
            yield from (tuple(alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((*node.module.split("."), alias.name) for alias in node.names)


def files_used_by(file):
    for package, *name in imports_of(file):
        if package == "tornaloco":
            yield next(it for it in (tuple(name), tuple(name[:-1]), (*name[:-1], "__init__")) if it in FILES)


def libraries_of(layer):
    used = {name[0] for file in FILES if file[0] == layer for name in imports_of(file)}
    return used - {"tornaloco"}


def test_every_folder_is_a_layer():
    assert {file[0] for file in FILES} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_up_only(layer):
    used = {other[0] for file in FILES if file[0] == layer for other in files_used_by(file)}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


@pytest.mark.parametrize("unit", [slice(None), slice(-1)], ids=["files", "folders"])
def test_there_are_no_circles(unit):
    uses = defaultdict(set)
    for file in FILES:
        uses[file[unit]] |= {other[unit] for other in files_used_by(file)} - {file[unit]}
    assert set(TopologicalSorter(uses).static_order()) == set(uses)


@pytest.mark.parametrize("layer", ["rules", "bots"])
def test_the_rules_and_the_bots_need_only_the_standard_library(layer):
    assert libraries_of(layer) <= sys.stdlib_module_names


@pytest.mark.parametrize("layer", ["rules", "bots", "protocol", "rooms"])
def test_up_to_the_rooms_nothing_reads_a_clock_or_does_input_and_output(layer):
    assert not libraries_of(layer) & {"asyncio", "datetime", "os", "pathlib", "socket", "threading", "time"}


@pytest.mark.parametrize("library", ["aiohttp", "prometheus_client"])
def test_only_the_server_knows(library):
    assert [layer for layer in LAYERS if library in libraries_of(layer)] == ["server"]


def writes_to_others(file):
    """What a file assigns to or deletes, other than its own objects' fields and its variables."""
    for node in ast.walk(FILES[file]):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            target = node.value if isinstance(node, ast.Subscript) else node
            if isinstance(target, ast.Attribute) and ast.unparse(target.value) != "self":
                yield ast.unparse(target.value)


def test_each_piece_of_a_rooms_state_has_one_owner():
    writers = {"/".join(file[1:]): set(writes_to_others(file)) for file in FILES if file[0] == "rooms"}
    assert {file: written for file, written in writers.items() if written} == {
        "connections/presence": {"present", "self._present[device]", "self._detach(device)"},
        "game/referee": {"match", "self._match"},
        "lobby/seating": {"seat", "self._add_seat(name or self._spare_name(), avatar, team)"},
    }
