"""Runs the STOMP checks. Arguments: [--real] [Class | Class.method]..."""

import logging
import sys
import unittest

import checks

SHARED = ["Version10", "Version12", "Crossing"]
OURS_ONLY = ["Version11", "Individual11", "Individual12", "Nack11", "Nack12", "Staged"]


def main(arguments: list[str]) -> int:
    # The library logs each refusal that a check asks for.
    logging.disable(logging.CRITICAL)
    names = [argument for argument in arguments if argument != "--real"]
    if not names and "--real" in arguments:
        print("left out, as only mqdesk-broker does it:", *OURS_ONLY)
        names = SHARED
    suite = unittest.defaultTestLoader.loadTestsFromNames(names or SHARED + OURS_ONLY, checks)
    result = unittest.TextTestRunner(stream=sys.stdout, verbosity=2).run(suite)
    failed = len({test.id() for test, _ in result.failures + result.errors})
    print(f"{result.testsRun - failed} passed, {failed} failed")
    return 0 if result.testsRun and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
