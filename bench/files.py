"""Measures mqdesk-cmd on large files and on one large message, beside jq and grep. scripts/bench runs it."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

START_MS = 1_798_000_000_000
MIB = 1024 * 1024


@dataclass
class Run:
    output: str
    cpu_ms: float
    peak_mib: float


def run(*command: str | Path) -> Run:
    with tempfile.TemporaryFile("w+") as output:
        child = subprocess.Popen(command, stdout=output, stdin=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        output.seek(0)
        # What this process holds when it starts a child counts as that child's peak, so it reads little.
        return Run(output.read(4 * MIB), 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024)


def in_turns(runs: int, *commands: tuple[str | Path, ...]) -> list[list[Run]]:
    return [list(each) for each in zip(*([run(*command) for command in commands] for _ in range(runs)))]


def median_ms(runs: list[Run]) -> float:
    return statistics.median(each.cpu_ms for each in runs)


def summary(runs: list[Run]) -> str:
    times = [each.cpu_ms for each in runs]
    return f"{median_ms(runs):,.0f} ms ({min(times):,.0f}–{max(times):,.0f})"


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def dead_message(number: int, body: str, died: int) -> str:
    properties = [
        {"name": "JMS_SUN_DMQ_UNDELIVERED_TIMESTAMP", "type": "long", "value": str(died)},
        {"name": "JMS_SUN_DMQ_UNDELIVERED_REASON", "type": "String", "value": "UNDELIVERABLE"},
        {"name": "JMS_SUN_DMQ_UNDELIVERED_COMMENT", "type": "String", "value": "[B0055]: Undeliverable"},
        {"name": "JMS_SUN_DMQ_DELIVERY_COUNT", "type": "int", "value": 2},
        {"name": "region", "type": "String", "value": "eu"},
    ]
    message = {"body": body, "bodyType": "text", "destination": "orders", "destinationType": "queue", "expiration": 0,
               "id": f"ID:{number}-127.0.0.1-50123-{died - 900}", "persistent": True, "priority": 4,
               "properties": properties}
    return json.dumps(message, separators=(",", ":")) + "\n"


def compare_with_jq(program: str, folder: Path, runs: int) -> None:
    export = folder / "orders.jsonl"
    dice = random.Random(1)
    with export.open("w") as file:
        for number in range(100_000):
            order = {"order": number, "customer": f"C-{dice.randrange(1000):03}", "currency": "EUR", "lines": [
                {"article": f"A-{dice.randrange(10**6)}", "quantity": dice.randrange(9), "text": "spare part " * 7}
                for _ in range(8)]}
            file.write(dead_message(number, json.dumps(order, separators=(",", ":")), START_MS + number))
    listing = (program, "list", "msg", "--file", export, "--json")
    jq, search, where = in_turns(runs, ("jq", "-c", 'select(.body | fromjson | .customer == "C-471") | .id', export),
                                 (*listing, "--search", "C-471"), (*listing, "--where", "body.customer = 'C-471'"))
    expected = [json.loads(line) for line in jq[0].output.splitlines()]
    for flag, ours in ("--search", search), ("--where", where):
        if not expected or ours[0].output.count('"id"') != len(expected):
            sys.exit(f"{flag} and jq disagree")
        print_row(f"`list msg --file` with `{flag}`, 100,000 messages; against `jq`", summary(ours), summary(jq),
                  f"{median_ms(jq) / median_ms(ours):.1f}× faster", "5×")


def log_record(at: int, thread: int, text: str) -> str:
    stamp = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(at // 1000)) + f".{at % 1000:03}+0000"
    return (f"[{stamp}] [Payara 6] [WARNING] [] [com.example] [tid: _ThreadID={thread} _ThreadName=worker-{thread}] "
            f"[timeMillis: {at}] [levelValue: 900] [[\n  {text}]]\n\n")


def compare_with_grep(program: str, folder: Path, runs: int) -> None:
    """As on Payara, a death takes two attempts, each logs its stack trace twice, and traces are most of the file."""
    count = 10_000
    export, log = folder / "dead.jsonl", folder / "server.log"
    frames = "".join(f"\n\tat org.glassfish.ejb.mdb.MessageBeanContainer.deliverMessage{n}(MessageBeanContainer.java:{n})"
                     for n in range(26))
    dice = random.Random(2)
    at = START_MS
    with export.open("w") as messages, log.open("w") as file:
        for number in range(count):
            order, thread = 500_000 + number, 100 + number % 8
            trace = (f"jakarta.ejb.EJBException{frames}\nCaused by: java.lang.IllegalStateException: "
                     f"{('No stock for', 'No address in')[number % 2]} order {order}"
                     f"\n\tat shop.OrderBean.onMessage(OrderBean.java:41){frames}\n")
            for _ in range(2):
                at += 500
                file.write(log_record(at, thread, "MDB00037: [shop:OrderBean]: Invocation exception: [EJBException]"))
                file.write(log_record(at, thread, trace))
                file.write(log_record(at, thread, "MQJMSRA_MR2001: run:Caught Exception from onMessage():\n" + trace))
            file.write(log_record(at + 2, thread, "MQJMSRA_MR1101: run:Message returned & marked for routing to the DMQ"))
            messages.write(dead_message(number, f'{{"order":{order}}}', at + 20))
            while file.tell() < 256 * MIB * (number + 1) // count:
                at += dice.randrange(100)
                file.write(log_record(at, 50, f"Order {dice.randrange(10**5)} was accepted"))
    grep, ours = in_turns(runs, ("grep", "-c", "MQJMSRA_MR1101", log),
                          (program, "list", "cause", "--file", export, "--app-log", log))
    if ours[0].output.count("IllegalStateException") != 2 or ours[0].output.count("5000") + ours[0].output.count("5,000") < 2:
        sys.exit("The exceptions were not found:\n" + ours[0].output)
    print_row("Exceptions of 10,000 messages from a `server.log` of 256 MiB; against `grep -c`", summary(ours),
              summary(grep), f"{median_ms(ours) / median_ms(grep):.1f}× as long", "10×")


def measure_large_message(program: str, folder: Path) -> None:
    source, export, passfile = folder / "large.jsonl", folder / "exported.jsonl", folder / "passfile"
    passfile.write_text("imq.imqcmd.password=admin\n")
    line = '{"article":"A-4711","quantity":3,"text":"' + "spare part " * 40 + '"},'
    lines = 60_000_000 // len(line)
    with source.open("w") as file:
        file.write('{"destination":"large","body":"{\\"lines\\":[')
        file.writelines(json.dumps(line)[1:-1] for _ in range(lines))
        file.write('{}],\\"customer\\":4711}"}\n')
    broker = ("-b", os.environ["MQ_ADDRESS"], "-u", "admin", "-passfile", passfile)
    run(program, "create", "dst", "-t", "q", "-n", "large", *broker)
    steps: dict[str, tuple[str | Path, ...]] = {
        "`import msg`": ("import", "msg", "--file", source, "-f"),
        "`list msg --where`": ("list", "msg", "-n", "large", "--where", "body.customer = 4711", "--json"),
        "`export msg`": ("export", "msg", "-n", "large", "--all", "--file", export)}
    size = lines * len(line) / MIB
    found = ""
    for name in *steps, "`query msg --json`":
        done = run(program, *steps.get(name, ("query", "msg", "-n", "large", "--id", found, "--json")), *broker)
        if "where" in name:
            found = "ID:" + done.output.split('"ID:')[1].split('"')[0]
        print_row(f"Peak memory of {name} for a message of 60 MB", f"{done.peak_mib:.0f} MiB", f"{size:.0f} MiB",
                  f"{done.peak_mib / size:.1f}× its size", "4×")


def main() -> None:
    program, runs = sys.argv[1], int(sys.argv[2])
    print("| Work | mqdesk | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = folder
        compare_with_jq(program, Path(folder), runs)
        compare_with_grep(program, Path(folder), runs)
        measure_large_message(program, Path(folder))
    print()


if __name__ == "__main__":
    main()
