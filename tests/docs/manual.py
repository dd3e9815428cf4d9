"""Reads the manual's pages: their code blocks, links and headings."""

import re
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
INVOCATION = re.compile(r"(?:^|[|;&(]|\bcoproc )\s*(?:\w+=\S+ )*(?:[^\s=]*/)?(mqdesk(?:-cmd|-broker)?|imqcmd|scripts/run)(?=\s|$)")


@dataclass(frozen=True)
class Block:
    language: str
    text: str

    def commands(self) -> list[str]:
        """Its lines without comments. Where some have a prompt, the others are output."""
        lines = [re.sub(r"\s+# .*", "", line).strip() for line in self.text.replace("\\\n", " ").splitlines()]
        return [line[2:] for line in lines if line.startswith("$ ")] or [line for line in lines if line]


@dataclass(frozen=True)
class Page:
    path: Path

    def text(self) -> str:
        return self.path.read_text(encoding="utf-8")

    def prose(self) -> str:
        return FENCE.sub("", self.text())

    def blocks(self) -> list[Block]:
        return [Block(*found) for found in FENCE.findall(self.text())]

    def relative_links(self) -> list[str]:
        targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", self.prose()))
        return [target for target in targets if not re.match(r"\w+:", target)]

    def anchors(self) -> set[str]:
        """As GitHub makes them from the headings."""
        headings = re.findall(r"^#+ (.*)", self.prose(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def pages() -> list[Page]:
    return [Page(path) for path in sorted([*SOURCE.glob("README*.md"), *SOURCE.glob("docs/**/*.md")])]


def program_in(line: str) -> str | None:
    """The first of our programs that a shell would start for this line."""
    found = INVOCATION.search(line)
    return found[1] if found else None
