"""Times `list dst` of $MQDESK_CMD and of the stock imqcmd, by turns, on the real broker of `with-broker`."""

import os
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

RUNS = 9


def seconds(command: list[str]) -> tuple[float, float]:
    """On the clock, and of processor time."""

    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, before = time.monotonic(), used()
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - began, used() - before


def main() -> None:
    programs = {"imqcmd": str(Path(__file__).parents[1] / "stock/imqcmd"), "mqdesk-cmd": os.environ["MQDESK_CMD"]}
    with tempfile.NamedTemporaryFile("w") as passfile:
        print("imq.imqcmd.password=admin", file=passfile, flush=True)
        words = ["list", "dst", "-b", os.environ["MQ_ADDRESS"], "-u", "admin", "-passfile", passfile.name]
        rounds = [[seconds([program, *words]) for program in programs.values()] for _ in range(RUNS)]
    for kind, title in enumerate(("clock", "processor")):
        stock, ours = (statistics.median(each[index][kind] for each in rounds) for index in (0, 1))
        print(f"{title}: imqcmd {stock * 1000:.0f} ms, mqdesk-cmd {ours * 1000:.0f} ms, {stock / ours:.0f} times faster")


if __name__ == "__main__":
    main()
