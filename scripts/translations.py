#!/usr/bin/env python3
"""Keeps translations/mqdesk_ja.ts in step with the source.

usage: scripts/translations.py update   adds new texts as unfinished, and drops those that are gone
       scripts/translations.py check    fails on a text that is missing, unfinished, gone, or lacks a placeholder,
                                        and on code that would garble one
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations" / "mqdesk_ja.ts"


class Text(NamedTuple):
    source: str
    comment: str
    has_plural: bool


def read(path: Path) -> dict[Text, str]:
    """Each text with its translation, which is empty while unfinished."""
    texts = {}
    for message in ElementTree.parse(path).iter("message"):
        text = Text(message.findtext("source", ""), message.findtext("comment", ""), message.get("numerus") == "yes")
        is_finished = message.find("translation[@type]") is None
        texts[text] = message.findtext("translation/numerusform" if text.has_plural else "translation", "") * is_finished
    return texts


def source_files() -> list[str]:
    return sorted(str(file) for folder in ("app", "core", "ui") for kind in ("*.cpp", "*.h")
                  for file in (ROOT / folder).rglob(kind))


def texts_in_source() -> list[Text]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin" + os.pathsep + os.environ["PATH"])
    if not lupdate:
        sys.exit("Qt's lupdate is missing.")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        run = subprocess.run([lupdate, "-locations", "none", *source_files(), "-ts", found], capture_output=True, text=True)
        # Contexts play no part here, so lupdate's doubts about them do not either. Without one it drops the text.
        if run.returncode != 0 or "without context" in run.stderr:
            sys.exit(run.stderr)
        return sorted(read(found))


def write(texts: dict[Text, str]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", '<TS version="2.1" language="ja">', "<context>",
             "    <name>mqdesk</name>"]
    for text, translation in texts.items():
        content = f"<numerusform>{escape(translation)}</numerusform>" if text.has_plural else escape(translation)
        state = "" if translation else ' type="unfinished"'
        lines.append('    <message numerus="yes">' if text.has_plural else "    <message>")
        lines.append(f"        <source>{escape(text.source)}</source>")
        if text.comment:
            lines.append(f"        <comment>{escape(text.comment)}</comment>")
        lines += [f"        <translation{state}>{content}</translation>", "    </message>"]
    CATALOGUE.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def marks(text: str) -> set[str]:
    """Placeholders, and the letter that Alt reaches."""
    return {mark.upper() for mark in re.findall(r"%L?(?:n|\d+)|&[A-Za-z0-9]", text.replace("&&", ""))}


def faults(wanted: list[Text], known: dict[Text, str]) -> Iterator[str]:
    for text in sorted(known.keys() - set(wanted)):
        yield f"no longer in the source: {text.source}"
    for text in wanted:
        if not known.get(text):
            yield f"not translated: {text.source}"
        elif marks(known[text]) != marks(text.source):
            yield f"other placeholders or another access key: {text.source}"
        # Qt fills in %n first, and its digits would lengthen the number of a placeholder just before it.
        if re.search(r"%L?\d(%L?n|\d)", text.source + " " + known.get(text, "")):
            yield f"a number directly after a placeholder: {text.source}"


def chained_args() -> Iterator[str]:
    """Each place where a second `.arg` would search the value that the first has put in."""
    string = re.compile(r'R"\(.*?\)"|"(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)\'', re.DOTALL)
    for file in source_files():
        code = string.sub("", Path(file).read_text(encoding="utf-8"))
        for call in re.finditer(r"\.arg\(", code):
            end, depth = call.end(), 1
            while depth:
                depth += {"(": 1, ")": -1}.get(code[end], 0)
                end += 1
            if re.match(r"\s*\.arg\(", code[end:end + 200]):
                yield f"{file}: use fillIn in place of {code[call.start():end]}.arg(…)"


def main(arguments: list[str]) -> int:
    if arguments not in (["update"], ["check"]):
        print(__doc__, file=sys.stderr)
        return 2
    wanted, known = texts_in_source(), read(CATALOGUE)
    if arguments == ["update"]:
        write({text: known.get(text, "") for text in wanted})
        return 0
    found = [*faults(wanted, known), *chained_args()]
    print("\n".join(found) or f"All {len(wanted)} texts are translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
