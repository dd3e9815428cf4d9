"""Checks that scripts/check-layers.py refuses what it should."""
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "scripts" / "check-layers.py"
LAYERS = """mqdesk_layer(low low)
mqdesk_layer(middle middle PRIVATE mqdesk_low)
mqdesk_layer(high high PUBLIC mqdesk_middle)
"""


def check(layer, include):
    with tempfile.TemporaryDirectory() as folder:
        files = {"core/CMakeLists.txt": LAYERS, "ui/CMakeLists.txt": "", "app/CMakeLists.txt": "",
                 f"core/{layer}/a.cpp": f'#include "{include}/b.h"\n'}
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)
        return subprocess.run([CHECK, folder], capture_output=True, text=True, check=False)


class Layers(unittest.TestCase):
    def test_allows_a_linked_layer(self):
        self.assertEqual(check("high", "middle").returncode, 0)

    def test_refuses_a_higher_layer_and_a_private_link_of_another(self):
        for layer, include in ("low", "middle"), ("high", "low"):
            result = check(layer, include)
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"the layer {layer} may not include {include}/b.h", result.stdout)


if __name__ == "__main__":
    unittest.main()
