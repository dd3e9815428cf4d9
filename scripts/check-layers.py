#!/usr/bin/env python3
"""Fails on an include that the mqdesk_layer lines of the CMake files do not allow.        usage: check-layers.py [ROOT]

A layer may include itself, the layers that it links, and what those link as PUBLIC.
"""
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Iterator, NamedTuple


class Layer(NamedTuple):
    folder: Path
    public: set[str]
    links: set[str]


def read_layers(root: Path) -> dict[str, Layer]:
    layers = {}
    for top in ("core", "ui", "app"):
        for name, folder, rest in re.findall(r"^mqdesk_layer\((\w+)\s+([\w/]+)([^)]*)\)",
                                             (root / top / "CMakeLists.txt").read_text(), re.MULTILINE):
            public, links = (set(re.findall(r"mqdesk_(\w+)", part)) for part in (rest.partition("PRIVATE")[0], rest))
            layers[name] = Layer(root / top / folder, public, links)
    return layers


def faults(root: Path) -> Iterator[str]:
    layers = read_layers(root)
    offered: dict[str, set[str]] = {}
    # Raises an error if the links form a cycle.
    for name in TopologicalSorter({name: layer.links for name, layer in layers.items()}).static_order():
        offered[name] = {name}.union(*(offered[link] for link in layers[name].public))
        allowed = [layers[other].folder for other in {name}.union(*(offered[link] for link in layers[name].links))]
        for file in sorted(layers[name].folder.rglob("*.[ch]*")):
            for include in re.findall(r'^#include "(.*)"', file.read_text(encoding="utf-8"), re.MULTILINE):
                if not any((base / include).is_relative_to(folder) for base in (root, root / "core") for folder in allowed):
                    yield f"{file.relative_to(root)}: the layer {name} may not include {include}"


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent))
    print("\n".join(found) or "Every include follows the layers.")
    sys.exit(1 if found else 0)
