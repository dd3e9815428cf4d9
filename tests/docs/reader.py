"""Types the manual's examples into a shell, beside a broker that stands in for every broker that they name."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from manual import SOURCE, Block, Page, program_in

STOCK = SOURCE / "tests/stock"
PATIENCE_SECONDS = 120
NAGIOS_WARNING = 1
SAVED_CONNECTIONS = ("built-in", "production")
# What the examples take for granted, beside the files of `furnish`.
STAND_INS = {
    "ssh mq1 cat /var/mq/instances/imqbroker/log/log.txt": "cat log.txt",
    "/var/lib/prometheus/node-exporter/": "./",
    "build/bin/": "",
    "mvn verify -Dbroker.address=": "mqdesk-cmd list dst -passfile pass -b ",
}


def free_port() -> int:
    return int(subprocess.check_output([STOCK / "support/free-port"]))


class Reader(ExitStack):
    """Follows one code block, in a folder of its own. What an example starts keeps running until the block ends."""

    def __init__(self, programs: Path) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {
            "PATH": os.pathsep.join([str(programs), str(STOCK), os.environ["PATH"]]),
            "MQDESK_HOME": str(self.folder),
            "TMPDIR": str(self.folder),
            "QT_QPA_PLATFORM": "offscreen",
            "LC_ALL": "C.UTF-8",
        }
        self.address = ""
        for name in ("pass", "pw"):
            (self.folder / name).write_text("imq.imqcmd.password=admin\n")

    def follow(self, block: Block) -> None:
        if block.language == "bash":
            self.shell(block.text)
            return
        for line in block.commands():
            program = program_in(line)
            if program and re.search(r" \[-", line):
                self.check_synopsis(program, line)
            elif program in ("mqdesk", "scripts/run"):
                self.start(re.sub(r"^\S+", "mqdesk", line), "--port")
            elif program == "mqdesk-broker" and " user " in line:
                self.shell(line, typed="a new password\n")
            elif program == "mqdesk-broker":
                self.start(line, "-port")
            elif program == "mqdesk-cmd":
                self.run_command(line)
            elif program == "imqcmd":
                self.run_imqcmd(line)
            elif line.startswith("openssl req "):
                self.shell(line)
            else:
                raise AssertionError(f"this test does not know how to run: {line}")

    def shell(self, script: str, typed: str = "", status: int = 0) -> str:
        for example, stand_in in STAND_INS.items():
            script = script.replace(example, stand_in)
        outcome = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=self.folder, env=self.environment,
                                 input=typed, text=True, capture_output=True, timeout=PATIENCE_SECONDS)
        assert outcome.returncode == status, f"{script}\nended with {outcome.returncode}:\n{outcome.stdout}{outcome.stderr}"
        return outcome.stdout

    def check_synopsis(self, program: str, line: str) -> None:
        described = self.shell(f"{program} --help")
        for flag in re.findall(r"\[(--[\w-]+|-D|-\w+)", line):
            assert re.search(rf"(?<![\w-]){flag}\b", described), f"{program} --help does not know {flag}"

    def start(self, line: str, port_flag: str) -> None:
        """Starts a broker or a window, with free ports in place of the example's."""
        assert "--connect" not in line and "imq.hostname" not in line, f"this test stays on its own broker: {line}"
        port = free_port()
        line = re.sub(rf" {port_flag} \d+", "", line.removeprefix("build/bin/"))
        line = re.sub(r"\.port=\d+", lambda _: f".port={free_port()}", line)
        process = subprocess.Popen(["bash", "-c", f"exec {line} {port_flag} {port}"], cwd=self.folder,
                                   env=self.environment, stdout=subprocess.DEVNULL)
        self.callback(self.stop, process)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            assert process.poll() is None and time.monotonic() < deadline, f"it did not start: {line}"
            try:
                with socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as port_mapper:
                    port_mapper.sendall(b"101\n")
                    port_mapper.recv(1)
                break
            except ConnectionError:
                time.sleep(0.02)
        self.address = f"127.0.0.1:{port}"

    @staticmethod
    def stop(process: subprocess.Popen[bytes]) -> None:
        process.terminate()
        try:
            assert process.wait(PATIENCE_SECONDS) == 0, f"{process.args!r} ended with {process.returncode}"
        finally:
            process.kill()

    def furnish(self) -> None:
        """A broker with dead orders, its saved connections, its logs and the manual's rules."""
        (self.folder / "night.rules").write_text(Page(SOURCE / "docs/rules.md").blocks()[0].text)
        self.start("mqdesk-broker -Dimq.destination.logDeadMsgs=true -Dmqdesk.trace.size=1M", "-port")
        (self.folder / "mqdesk.ini").write_text(f"[General]\nversion=1\n[builtIn]\nlastAddress={self.address}\n")
        self.shell(f"""
            mqdesk-cmd save connection -n production -b {self.address}
            mqdesk-cmd create dst -b built-in -t q -n JMSQueue
            mqdesk-cmd create dst -b built-in -t q -n orders -o maxNumMsgs=1 -o limitBehavior=REMOVE_OLDEST
            mqdesk-cmd send msg -b built-in -n orders --count 3 --body 4711 --property region=eu
            mqdesk-cmd send msg -b built-in -n orders --count 2 --body 4712 --property region=test
            mqdesk-cmd update dst -b built-in -t q -n orders -o maxNumMsgs=100 -f
            mkdir broker1 broker2
            tee log.txt broker1/log.txt <instances/imqbroker/log/log.txt | gzip >broker2/log.txt.1.gz""")

    def run_command(self, line: str) -> None:
        if not self.address:
            self.furnish()
        line = re.sub(r"-b [\w.-]+:\d+", f"-b {self.address}", line)
        brokers = re.findall(r" -b (\S+)", line)
        assert brokers or " list log " in line, f"this test does not know which broker is meant: {line}"
        assert set(brokers) <= {self.address, *SAVED_CONNECTIONS}, f"this test does not know the broker of: {line}"
        if " --cause " in line:
            key = json.loads(self.shell("mqdesk-cmd list cause -b built-in --json"))["key"]
            line = re.sub(r"--cause \w+", f"--cause {key}", line)
        self.shell(line, typed="y\n", status=NAGIOS_WARNING if " check bkr " in line else 0)

    def run_imqcmd(self, line: str) -> None:
        if not self.address:
            self.furnish()
        if " -secure" in line:
            self.shell("keytool -importcert -noprompt -file certificate.pem -keystore trusted -storepass secret")
            line += " -Djavax.net.ssl.trustStore=trusted -Djavax.net.ssl.trustStorePassword=secret"
        line = re.sub(r" -(b|u|passfile) \S+", "", line)
        self.shell(f"{line} -b {self.address} -u admin -passfile pass", typed="y\n")
