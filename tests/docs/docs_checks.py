"""The manual's commands run, and its links and scripts exist.        usage: docs_checks.py FOLDER-OF-THE-PROGRAMS"""

import re
import sys
import unittest
from pathlib import Path

from manual import SOURCE, Block, Page, pages, program_in
from reader import Reader

PROGRAMS = Path(sys.argv.pop(1)).resolve()


class Manual(unittest.TestCase):
    def test_commands_run(self) -> None:
        programs = set()
        for page in pages():
            for block in page.blocks():
                commands = [line for line in block.commands() if program_in(line) or line.startswith("openssl ")]
                if not commands:
                    continue
                programs |= {program_in(line) for line in commands}
                with self.subTest(page=page.path.name, block=commands[0]), Reader(PROGRAMS) as reader:
                    reader.follow(block if block.language == "bash" else Block("", "\n".join(commands)))
        self.assertLessEqual({"mqdesk", "mqdesk-cmd", "mqdesk-broker", "imqcmd"}, programs)

    def test_a_wrong_or_unknown_command_fails(self) -> None:
        for line, cause in {
            "mqdesk-cmd list dst -b built-in --jsn": "ended with 1",
            "mqdesk-cmd list dst -b staging": "does not know the broker",
            "mqdesk-cmd list dst": "which broker is meant",
            "mqdesk [--dmeo]": "does not know --dmeo",
        }.items():
            with self.subTest(line), Reader(PROGRAMS) as reader, self.assertRaisesRegex(AssertionError, cause):
                reader.follow(Block("", line))

    def test_the_junit_example_is_the_sample(self) -> None:
        example = next(block for block in Page(SOURCE / "docs/testing.md").blocks() if block.language == "java")
        self.assertIn(example.text, (SOURCE / "tests/junit/src/test/java/shop/ShopTest.java").read_text())

    def test_the_guide_stays_short(self) -> None:
        words = sum(len(page.text().split()) for page in pages() if page.path.parent == SOURCE / "docs")
        self.assertIn(words, range(1000, 14_001))

    def test_scripts_exist(self) -> None:
        named = {(page.path.name, script) for page in pages() for script in re.findall(r"\bscripts/[\w.-]*\w", page.text())}
        self.assertIn(("README.md", "scripts/run"), named)
        self.assertEqual([(page, script) for page, script in named if not (SOURCE / script).is_file()], [])

    def test_links_resolve(self) -> None:
        links = [(page, link) for page in pages() for link in page.relative_links()]
        self.assertIn((Page(SOURCE / "README.md"), "docs/triage.md"), links)
        for page, link in links:
            name, _, anchor = link.partition("#")
            target = page.path.parent / name if name else page.path
            with self.subTest(page=page.path.name, link=link):
                self.assertTrue(target.exists())
                if anchor:
                    self.assertIn(anchor, Page(target).anchors())


if __name__ == "__main__":
    unittest.main()
