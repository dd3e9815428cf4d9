"""The program at $MQDESK_CMD as people and scripts use it, on the broker of `with-broker --tls`, which it shuts down."""

import base64
import hashlib
import json
import os
import pty
import re
import select
import shlex
import socket
import ssl
import subprocess
import tempfile
import unittest
import uuid
from pathlib import Path
from typing import Any

PROGRAM = os.environ["MQDESK_CMD"]
ADDRESS = os.environ["MQ_ADDRESS"]
IS_REAL = os.environ["MQ_BROKER"] in ("4", "5", "6")
SOURCE = Path(__file__).resolve().parents[2]
PASSWORD_LINE = "imq.imqcmd.password=admin"
Outcome = subprocess.CompletedProcess[str]


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(suffix=" 注文 x")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        os.environ["MQDESK_HOME"] = folder.name
        self.passfile = self.home / "pass file"
        self.passfile.write_text(PASSWORD_LINE + "\n")
        self.login = f" -passfile {shlex.quote(str(self.passfile))}"
        self.name = "q" + uuid.uuid4().hex[:8]
        self.queue = f" -t q -n {self.name}"

    def bare(self, line: str, answer: str = "") -> Outcome:
        return subprocess.run([PROGRAM, *shlex.split(line)], input=answer, text=True, capture_output=True, timeout=150)

    def cmd(self, line: str, answer: str = "") -> Outcome:
        return self.bare(f"{line} -b {ADDRESS}{self.login}", answer)

    def succeeds(self, outcome: Outcome, part: str = "") -> str:
        self.assertEqual(outcome.returncode, 0, outcome)
        self.assertIn(part, outcome.stdout)
        return outcome.stdout

    def fails(self, outcome: Outcome, cause: str) -> None:
        self.assertEqual(outcome.returncode, 1, outcome)
        self.assertIn(cause, outcome.stderr)

    def records(self, line: str) -> list[Any]:
        return [json.loads(each) for each in self.succeeds(self.cmd(line + " --json")).splitlines()]

    def fill_queue(self) -> None:
        self.succeeds(self.cmd("create dst" + self.queue))
        self.succeeds(self.cmd("send msg --count 3" + self.queue))

    def held(self) -> int:
        return int(self.records("query dst" + self.queue)[0]["messages"])

    def service(self, name: str) -> Any:
        return self.records("query svc -n " + name)[0]

    def on_terminal(self, line: str, *exchanges: tuple[str, str]) -> tuple[int, str]:
        """Types each answer once its prompt has appeared. Returns the status and all that the terminal showed."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([PROGRAM, *shlex.split(line)], stdin=theirs, stdout=theirs, stderr=theirs) as process:
            os.close(theirs)
            shown, waiting = b"", list(exchanges)
            while select.select([ours], [], [], 60)[0]:
                try:
                    shown += os.read(ours, 4096)
                except OSError:
                    break
                if waiting and shown.endswith(waiting[0][0].encode()):
                    os.write(ours, waiting.pop(0)[1].encode() + b"\n")
            else:
                process.kill()
        self.assertEqual(waiting, [], shown)
        return process.returncode, shown.decode()


class Changes(Case):
    def test_a_destination_from_creation_to_its_end(self) -> None:
        self.succeeds(self.cmd(f"-o 'maxTotalMsgBytes=10 MB' create{self.queue} dst -o maxNumMsgs=５０"))
        self.succeeds(self.cmd("update dst -f -o useDMQ=False -o limitBehavior=remove_oldest" + self.queue))
        attributes = self.records("query dst" + self.queue)[0]["attributes"]
        self.assertEqual([attributes[name] for name in ("maxTotalMsgBytes", "maxNumMsgs", "useDMQ", "limitBehavior")],
                         [10485760, 50, False, "REMOVE_OLDEST"])
        for change, state in (("pause dst -pst producers" + self.queue, "PRODUCERS_PAUSED"), ("pause dst", "PAUSED"),
                              ("compact dst" + self.queue, "PAUSED"), ("resume dst", "RUNNING")):
            self.succeeds(self.cmd(change + " -f"))
            self.assertEqual(self.records("query dst" + self.queue)[0]["state"], state)
        self.assertEqual(self.records("destroy dst -f" + self.queue),
                         [{"command": "destroy dst", "subject": "Q:" + self.name, "outcome": "done"}])
        self.assertNotIn(self.name, [each["name"] for each in self.records("list dst")])
        self.assertIn("destroy dst", [entry["action"] for entry in self.records("list history")])

    def test_the_broker_and_its_services(self) -> None:
        for change, state in (("pause bkr", "PAUSED"), ("resume bkr", "RUNNING"), ("pause svc -n jms", "PAUSED"),
                              ("resume svc -n jms", "RUNNING"), ("quiesce bkr", "QUIESCED"), ("unquiesce bkr", "RUNNING")):
            self.succeeds(self.cmd(change + " -f"))
            self.assertEqual(self.service("jms")["state"], state, change)
        self.succeeds(self.cmd("update svc -f -n jms -o minThreads=11 -o maxThreads=500"))
        self.assertEqual([self.service("jms")[key] for key in ("minThreads", "maxThreads")], [11, 500])
        self.succeeds(self.cmd("update bkr -f -nocheck -o imq.system.max_count=7000 -o shop.password=hush"
                               " -o shop.url=db://h?password=hush"))
        self.assertEqual(self.records("query bkr")[0]["imq.system.max_count"], "7000")
        self.assertNotIn("hush", self.succeeds(self.cmd("query bkr --all"), "shop.password") + self.cmd("list history").stdout)
        # A real broker refuses, as it keeps no transaction log unless told to.
        self.assertEqual(self.cmd("checkpoint bkr -f").returncode, 1 if IS_REAL else 0)

    def test_metrics_count_and_are_reset(self) -> None:
        self.fill_queue()
        samples = self.records("metrics dst -int 0 -msp 2" + self.queue)
        self.assertEqual([sample["numMsgsIn"] for sample in samples], [3, 3])
        self.succeeds(self.cmd("reset bkr -f"))
        self.assertEqual(self.records("metrics dst -msp 1" + self.queue)[0]["numMsgsIn"], 0)

    def test_endless_metrics_end_with_their_reader(self) -> None:
        line = f"{shlex.quote(PROGRAM)} metrics bkr -int 0 --json -b {ADDRESS}{self.login} | head -n 1"
        self.assertIn("messagesIn", subprocess.run(line, shell=True, text=True, capture_output=True, timeout=60).stdout)

    def test_prometheus_and_a_checks_own_status(self) -> None:
        self.succeeds(self.cmd("metrics bkr --prometheus"), "# TYPE")
        self.assertEqual(self.cmd("check bkr --warn-daed 1").returncode, 3)

    def test_refusals_name_the_cause_and_change_nothing(self) -> None:
        self.fill_queue()
        for line, cause in (
            ("purge dst -n " + self.name, "A3105"),
            ("purge dst -t x -n " + self.name, "A3108"),
            ("pause dst -t q -n ''", "A3100"),
            ("purge dst --dry-run" + self.queue, "does not take"),
            ("purge dst -p admin" + self.queue, "-passfile"),
            ("update dst" + self.queue, "A3104"),
            ("update dst -o maxNumMsgs" + self.queue, "name=value"),
            ("update dst -o maxNumMsgs=ten" + self.queue, "A3107"),
            ("update dst -o maxNumMsg=1" + self.queue, "Did you mean “maxNumMsgs”?"),
            ("update dst -o isLocalOnly=true" + self.queue, "A3168"),
            ("update dst -t q -n mq.sys.dmq -o useDMQ=true", "B4189"),
            ("update bkr -o imq.destination.logDeadMsg=true", "Did you mean “imq.destination.logDeadMsgs”?"),
            ("create dst" + self.queue, "Creating the destination failed."),
            ("pause svc -n admin", "A3109"),
            ("query svc -n jsm", "no service"),
            ("list dur -d " + self.name, "A3111"),
            ("commit txn -n x", "A3150"),
            ("commit txn -n 1", "Committing the transaction failed."),
            ("destroy cxn -n 1", "Destroying the connection failed."),
            ("metrics bkr -m con", "A3138"),
            ("takeover bkr -n other", "A3171"),
            ("migratestore bkr", "A3172"),
            (".purgeall dst", "undocumented"),
            ("pruge dst" + self.queue, "Did you mean “purge dst”?"),
            ("list queues", "Did you mean “list dst”?"),
            ("list dst -pasfile x", "Did you mean “-passfile”?"),
        ):
            with self.subTest(line):
                self.fails(self.cmd(line + " -f"), cause)
        self.assertEqual(self.held(), 3)

    def test_what_scripts_pass_to_imqcmd(self) -> None:
        lenient = self.cmd("-javahome /opt/java -Dimq.x=1 list dst -u guest -u admin -rtm 30 -rtr 1 -svn jms")
        self.succeeds(lenient, "mq.sys.dmq")
        self.assertIn("ignores the flag -svn", lenient.stderr)
        for line, status in (("list dst -s", 0), ("list msg -s", 0), ("query dst -s" + self.queue, 1)):
            silent = self.cmd(line)
            self.assertEqual((silent.returncode, silent.stdout, silent.stderr), (status, "", ""))

    def test_text_from_the_broker_does_not_steer_the_terminal(self) -> None:
        steering = "a\x1b[2J\x9b2J\rb"
        self.succeeds(self.cmd(f"update bkr -f -nocheck -o shop.note='{steering}'"))
        self.succeeds(self.cmd(f"send msg --property note='{steering}'" + self.queue))
        one = f"query msg -nocheck{self.queue} -msgID '{self.records('list msg -nocheck' + self.queue)[0]['id']}'"
        for line in ("query bkr --all", "query bkr --all --json", one, one + " --json", f"query dst -t q -n '{steering}'"):
            shown = self.cmd(line)
            self.assertRegex(shown.stdout, r"\[2J.{1,6}2J.{1,2}b")
            self.assertNotRegex(shown.stdout + shown.stderr, "[\x1b\x9b]")
        self.assertEqual(self.records("query bkr --all")[0]["shop.note"], steering)


class Prompts(Case):
    def test_a_terminal_is_asked_for_the_password_and_for_consent(self) -> None:
        self.fill_queue()
        for answer, status, closing, left in (("", 0, "was not purged", 3), ("n", 0, "was not purged", 3),
                                              ("maybe", 1, "Unrecognized response", 3), ("Yes", 0, "Successfully", 0)):
            ended, shown = self.on_terminal(f"purge dst -b {ADDRESS}{self.queue}", ("Password for admin: ", "admin"),
                                            ("purge this destination? (y/n)[n] ", answer))
            self.assertEqual((ended, self.held()), (status, left), shown)
            self.assertIn(closing, shown)
            self.assertEqual(shown.count("admin"), 1, "the password was shown")

    def test_a_pipe_may_answer_but_silence_is_no_answer(self) -> None:
        self.fill_queue()
        self.fails(self.cmd("purge dst" + self.queue), "give -f")
        self.assertEqual(json.loads(self.cmd("purge dst --json" + self.queue, "n\n").stdout)["outcome"], "declined")
        self.succeeds(self.cmd("update dst -o maxNumMsgs=1 -o limitBehavior=REMOVE_OLDEST" + self.queue, "n\n"), "holds more")
        self.assertEqual(self.held(), 3)
        self.succeeds(self.cmd("purge dst" + self.queue, "y\r\n"))
        self.assertEqual(self.held(), 0)

    def test_no_terminal_and_no_password(self) -> None:
        self.fails(self.bare(f"list dst -b {ADDRESS}"), "no terminal")

    def test_passfiles_as_people_save_them(self) -> None:
        encoded = "imq.imqcmd.password{-1f4D5101F4}=-7c:"
        text = f"# 本番\r\n\r\n {PASSWORD_LINE.replace('=', ' = ')}  \r\n"
        for content in (text.encode("utf-8-sig"), text.encode("utf-16"), text.encode("shift_jis"),
                        encoded.encode() + base64.b64encode(b"admin") + b" \r\n"):
            self.passfile.write_bytes(content)
            self.succeeds(self.cmd("list svc"))
        for written, cause in (("admin", "has no line"), (encoded + "%%", "damaged"),
                               (PASSWORD_LINE + "x", "does not accept this password")):
            self.passfile.write_text(written)
            self.fails(self.cmd("list svc"), cause)


class Connections(Case):
    def test_a_saved_connection_is_read_only_unless_told(self) -> None:
        self.fill_queue()
        self.succeeds(self.cmd("save connection -n '本番 1'"))
        self.succeeds(self.cmd("save connection -n " + ADDRESS))
        self.succeeds(self.cmd("save connection -n staging --writable"))
        self.assertEqual({each["name"]: each["readOnly"] for each in self.records("list connection")},
                         {"built-in": False, "本番 1": True, ADDRESS: True, "staging": False})
        self.succeeds(self.bare("list dst -b '本番 1'" + self.login), self.name)
        for change in ("purge dst -b '本番 1'", "discard msg --all -b '本番 1'", "purge dst --connection " + ADDRESS):
            self.fails(self.bare(f"{change} -f{self.queue}{self.login}"), "read-only")
        self.assertEqual(self.held(), 3)
        self.succeeds(self.cmd("purge dst -f" + self.queue))
        self.succeeds(self.bare(f"destroy dst -f -b Staging{self.queue}{self.login}"))
        self.succeeds(self.bare("forget connection -f -n staging"))
        self.fails(self.bare("list dst --connection staging"), "No connection is saved")

    def test_the_manuals_commands_need_no_account_on_the_windows_broker(self) -> None:
        self.succeeds(self.cmd("save connection -n other"))
        with next(self.home.glob("*.ini")).open("a") as settings:
            settings.write(f"[builtIn]\nlastAddress={ADDRESS}\n")
        self.succeeds(self.bare("create dst -b built-in -t q -n JMSQueue"))
        for line in ("update dst -n JMSQueue -t q -o useDMQ=false", "update bkr -o imq.destination.DMQ.truncateBody=true",
                     "update bkr -o imq.destination.logDeadMsgs=true", "purge dst -t q -n mq.sys.dmq"):
            status, shown = self.on_terminal(f"{line} -b {ADDRESS}", ("(y/n)[n] ", "y"))
            self.assertEqual(status, 0, shown)
        self.assertIs(self.records("query dst -t q -n JMSQueue")[0]["attributes"]["useDMQ"], False)
        self.assertEqual(self.records("query bkr")[0]["imq.destination.logDeadMsgs"], "true")

    def test_tls_needs_the_right_fingerprint(self) -> None:
        digest = hashlib.sha256(ssl.PEM_cert_to_DER_cert(Path(os.environ["MQ_CERTIFICATE"]).read_text())).digest()
        shown = digest.hex(":").upper()
        for line in ("list dst -secure", "list msg -secure"):
            self.fails(self.cmd(line), shown)
            self.fails(self.cmd(line), "--fingerprint")
        for typed in (shown, digest.hex(), f"'SHA256: {shown}'"):
            self.assertIn("ssladmin", [each["service"] for each in self.records("list cxn --fingerprint " + typed)])
        self.succeeds(self.cmd("list msg --fingerprint " + shown))
        self.fails(self.cmd("list dst --fingerprint " + "0" * 64), "has changed")
        self.fails(self.cmd("list dst --fingerprint ''"), "64 hex digits")

    def test_the_test_names_the_failing_step_and_direct_ports_skip_it(self) -> None:
        self.assertEqual([(step["service"], step["ok"]) for step in self.records("test connection") if step["step"] == "rights"],
                         [("admin", True), ("jms", True)])
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            nowhere = f" -b 127.0.0.1:{deaf.getsockname()[1]}{self.login}"
            tested = self.bare("test connection" + nowhere)
            self.fails(tested, "Cannot reach")
            self.assertRegex(tested.stdout, "Port mapper +FAILED")
            self.fails(self.bare("list dst" + nowhere), "Error while connecting to the broker")
            ports = f" --admin-port {self.service('admin')['port']} --jms-port {self.service('jms')['port']}"
            self.succeeds(self.bare("test connection" + nowhere + ports))
            deaf.listen()
            self.fails(self.bare("list dst -rtm 1 -rtr 0" + nowhere), "does not answer")


class Help(Case):
    def test_every_command_has_help_an_example_and_a_place_in_the_docs(self) -> None:
        docs = "".join(page.read_text() for page in (SOURCE / "docs").glob("**/*.md"))
        commands = [json.loads(line) for line in self.succeeds(self.bare("--help --json")).splitlines()]
        self.assertGreater(len(commands), 50)
        overview = self.succeeds(self.bare("-h"), "Examples")
        for command in commands:
            with self.subTest(command["command"]):
                self.assertIn(command["help"], overview)
                self.assertTrue(command["command"] in docs, "no page names it")
                taken = {name for flag in command["flags"] + command["commonFlags"] for name in flag["names"]}
                self.assertLessEqual(set(re.findall(r" (--?[a-zA-Z][\w-]*)", command["example"])), taken)
        self.assertIn("limitBehavior", self.succeeds(self.bare("update dst --help"), "mqdesk-cmd update dst -t q"))

    def test_bash_completes(self) -> None:
        self.succeeds(self.cmd("save connection -n 'shop; x'"))
        script = 'source "$0"; COMP_LINE=$2 COMP_POINT=${#2}; _mqdesk_cmd "$1"; echo "${COMPREPLY[*]}"'
        for line, offered in (("pur", "purge"), ("-b a:1 purge d", "dst dur"), ("pause dst -ps", "-pst"),
                              ("pause dst -pst ", "CONSUMERS PRODUCERS ALL"), ("update dst -o use", "useDMQ="),
                              ("list dst -b sh", r"shop\;\ x"), ("list dst -passfile ", "")):
            completion = SOURCE / "resources/completion/mqdesk-cmd.bash"
            printed = subprocess.check_output(["bash", "-c", script, completion, PROGRAM, "mqdesk-cmd " + line], text=True)
            self.assertEqual(printed.strip(), offered, line)


class TheEnd(Case):
    """Classes run in the order of their names, so this is the last."""

    def test_restart_and_shutdown_wait_for_the_broker(self) -> None:
        # A real broker needs a launcher to come back.
        if not IS_REAL:
            self.fill_queue()
            self.succeeds(self.cmd("restart bkr -f"), "Successfully restarted")
            self.assertEqual(self.records("metrics dst -msp 1" + self.queue)[0]["numMsgsIn"], 0)
            self.assertEqual(self.held(), 3)
        self.succeeds(self.cmd("shutdown bkr -f"), "Successfully shutdown")
        self.fails(self.cmd("list dst"), "Error while connecting")


if __name__ == "__main__":
    unittest.main()
