"""Judges `mqdesk-cmd list msg --json` on standard input. A body starts with the name of its true exception.

Arguments: how many died one by one, and how many in a burst after them. The log cannot tell apart those that fail at
the same moment, so one of the burst may be ambiguous, with the truth among its candidates.
"""

import json
import sys
from collections import Counter


def verdict(line: str) -> str:
    message = json.loads(line)
    truth = "java.lang." + message["preview"].split()[0]
    if message["match"] == "ambiguous":
        return "ambiguous" if any(one.startswith(truth) for one in message["candidates"]) else "wrong"
    if not message["exception"]:
        return "unmatched"
    is_right = message["exception"].startswith(truth) and (message["bean"] or "").endswith("ThrowingBean")
    return str(message["match"]) if is_right else "wrong"


def main(singles: int, burst: int) -> int:
    counts: Counter[str] = Counter()
    faults = 0
    for number, line in enumerate(sys.stdin):
        found = verdict(line)
        counts[found] += 1
        if found in ("wrong", "unmatched") or (found == "ambiguous" and number < singles):
            faults += 1
            print(found, line, end="")
    print(", ".join(f"{counts[name]} {name}" for name in ("certain", "likely", "ambiguous", "unmatched", "wrong")))
    return int(counts.total() != singles + burst or faults > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
