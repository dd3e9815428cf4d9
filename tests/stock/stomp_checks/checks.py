"""STOMP as Open MQ's bridge offers it, and mqdesk-broker's NACK."""

import http.client
import os
import subprocess
import tempfile
import time
import unittest
import uuid

from client import Client, Frame, java

TEXT = "注文 😀"
BINARY = bytes([0, 10, 13, 0, 255, 128])
MAX_DELIVERY_ATTEMPTS = 5


class Scenario(unittest.TestCase):
    version = "1.2"

    def setUp(self) -> None:
        self.name = "check_" + uuid.uuid4().hex
        self.queue = "/queue/" + self.name
        self.topic = "/topic/" + self.name
        self.client = self.connect()

    def connect(self, client_id: str | None = None) -> Client:
        client = Client(self.version, client_id=client_id)
        self.addCleanup(client.drop)
        self.assertEqual(client.greeting.command, "CONNECTED", client.greeting)
        return client

    def subscriber(self, destination: str, headers: dict[str, str] | None = None) -> Client:
        client = self.connect()
        client.subscribe(destination, headers)
        return client

    def fill(self, *texts: str) -> None:
        for text in texts:
            self.client.send(self.queue, text, {"persistent": "true"})

    def receives(self, client: Client, destination: str, *texts: str) -> list[Frame]:
        """Expects exactly these: a last message, sent now, must come straight after them."""
        frames = [client.next() for _ in texts]
        self.client.send(destination, "last", {"priority": "0"})
        self.assertEqual([frame.body.decode() for frame in [*frames, client.next()]], [*texts, "last"])
        return frames

    def after_acknowledging_b(self, mode: str) -> Client:
        """One subscriber reads a, b and c, acknowledges b and leaves. Returns the next subscriber."""
        self.fill("a", "b", "c")
        first = self.subscriber(self.queue, {"ack": mode})
        frames = [first.next() for _ in range(3)]
        first.settle("ACK", frames[1])
        first.close()
        return self.subscriber(self.queue)


class Version10(Scenario):
    version = "1.0"

    def test_agrees_on_the_version(self) -> None:
        self.assertEqual(self.client.greeting.headers.get("version", "1.0"), self.version)

    def test_refuses_a_wrong_password(self) -> None:
        intruder = Client(self.version, passcode="wrong")
        self.addCleanup(intruder.drop)
        self.assertEqual(intruder.greeting.command, "ERROR")

    def test_refuses_an_unknown_kind_of_destination(self) -> None:
        self.assertEqual(self.client.ask("SEND", {"destination": "/nowhere/a"}, b"a").command, "ERROR")

    def test_refuses_a_bad_selector(self) -> None:
        reply = self.client.ask("SUBSCRIBE", {"destination": self.queue, "id": "s1", "selector": "n = = 1"})
        self.assertEqual(reply.command, "ERROR")

    def test_queues_in_order(self) -> None:
        self.fill("a", TEXT, "c")
        self.receives(self.subscriber(self.queue), self.queue, "a", TEXT, "c")

    def test_publishes_to_each_subscriber(self) -> None:
        self.client.send(self.topic, "early")
        one, two = self.subscriber(self.topic), self.subscriber(self.topic)
        self.client.send(self.topic, "a")
        self.assertEqual([one.next().body, two.next().body], [b"a", b"a"])

    def test_skips_its_own_messages_with_no_local(self) -> None:
        own = self.connect(self.name)
        own.subscribe(self.topic, {"no-local": "true"})
        own.send(self.topic, "own")
        self.receives(own, self.topic)

    def test_carries_headers(self) -> None:
        sent = {"correlation-id": "c-1", "type": "order", "priority": "7", "reply-to": self.topic, "region": "eu"}
        before = time.time()
        self.client.send(self.queue, "a", sent)
        got = self.subscriber(self.queue).next().headers
        expected = {**sent, "destination": self.queue, "subscription": "s1", "redelivered": "false", "expires": "0"}
        self.assertEqual({key: got.get(key) for key in expected}, expected)
        self.assertIn("message-id", got)
        self.assertAlmostEqual(int(got["timestamp"]) / 1000, before, delta=30)

    def test_replies_through_a_temporary_queue(self) -> None:
        asker = self.subscriber("/temp-queue/replies")
        asker.send(self.queue, "ping", {"reply-to": "/temp-queue/replies"})
        server = self.subscriber(self.queue)
        server.send(server.next().headers["reply-to"], "pong")
        self.assertEqual(asker.next().body, b"pong")

    def test_selects(self) -> None:
        for region in ("us", "eu"):
            self.client.send(self.queue, region, {"region": region})
        self.assertEqual(self.subscriber(self.queue, {"selector": "region = 'eu'"}).next().body, b"eu")
        self.receives(self.subscriber(self.queue), self.queue, "us")

    def test_stops_at_unsubscribe(self) -> None:
        self.subscriber(self.queue).do("UNSUBSCRIBE", {"id": "s1"})
        self.fill("a")
        self.receives(self.subscriber(self.queue), self.queue, "a")

    def test_client_acknowledgement_covers_earlier_messages(self) -> None:
        redelivered = self.receives(self.after_acknowledging_b("client"), self.queue, "c")
        self.assertEqual(redelivered[0].headers["redelivered"], "true")

    def test_sends_in_a_transaction(self) -> None:
        reader = self.subscriber(self.queue)
        writer = self.connect()
        for ending in ("ABORT", "COMMIT"):
            writer.do("BEGIN", {"transaction": ending})
            writer.send(self.queue, ending, {"transaction": ending})
            self.receives(reader, self.queue)
            writer.do(ending, {"transaction": ending})
        self.receives(reader, self.queue, "COMMIT")

    def test_keeps_a_durable_subscription(self) -> None:
        durable = {"durable-subscriber-name": "daily"}
        first = self.connect(self.name)
        first.subscribe(self.topic, durable)
        first.close()
        self.client.send(self.topic, "kept")
        second = self.connect(self.name)
        second.subscribe(self.topic, durable)
        self.receives(second, self.topic, "kept")


class Version11(Version10):
    """The real bridge speaks only 1.0 and 1.2."""

    version = "1.1"


class Version12(Version10):
    version = "1.2"


class Individual11(Scenario):
    """The real bridge carries such an ACK out, but answers it with an ERROR."""

    version = "1.1"

    def test_acknowledgement_covers_one_message(self) -> None:
        self.receives(self.after_acknowledging_b("client-individual"), self.queue, "a", "c")


class Individual12(Individual11):
    version = "1.2"


class Crossing(Scenario):
    """Messages between STOMP and the Java client. A content-length header means a BytesMessage."""

    def test_text_reaches_java(self) -> None:
        headers = {"correlation-id": "c-1", "type": "order", "priority": "7", "persistent": "true", "region": "eu"}
        self.client.send(self.queue, TEXT, headers)
        got = java("receive", self.name)
        expected = {"text": TEXT.encode().hex(), "JMSCorrelationID": "c-1", "JMSType": "order", "JMSPriority": "7",
                    "JMSDeliveryMode": "2", "region": "eu"}
        self.assertEqual({key: got.get(key) for key in expected}, expected)

    def test_bytes_reach_java(self) -> None:
        self.client.do("SEND", {"destination": self.queue, "content-length": str(len(BINARY))}, BINARY)
        self.assertEqual(java("receive", self.name).get("bytes"), BINARY.hex())

    def test_text_comes_from_java(self) -> None:
        java("send", self.name, "text", TEXT.encode().hex())
        got = self.subscriber(self.queue).next()
        self.assertEqual(got.body.decode(), TEXT)
        self.assertEqual([got.headers["correlation-id"], got.headers["quantity"]], ["from-java", "3"])

    def test_bytes_come_from_java(self) -> None:
        java("send", self.name, "bytes", BINARY.hex())
        got = self.subscriber(self.queue).next()
        self.assertEqual([got.body, got.headers["content-length"]], [BINARY, str(len(BINARY))])


class Nack11(Scenario):
    version = "1.1"

    def setUp(self) -> None:
        super().setUp()
        self.client.send(self.queue, "poison", {"correlation-id": self.name, "persistent": "true"})
        self.worker = self.subscriber(self.queue, {"ack": "client-individual"})

    def test_redelivers(self) -> None:
        self.worker.settle("NACK", self.worker.next())
        again = self.worker.next()
        self.assertEqual([again.body, again.headers["redelivered"]], [b"poison", "true"])
        self.worker.settle("ACK", again)
        self.receives(self.worker, self.queue)

    def test_kills_after_too_many_attempts(self) -> None:
        for _ in range(MAX_DELIVERY_ATTEMPTS):
            self.worker.settle("NACK", self.worker.next())
        self.expect_it_dead()

    def test_kills_at_once_without_requeue(self) -> None:
        self.worker.settle("NACK", self.worker.next(), {"requeue": "false"})
        self.expect_it_dead()

    def expect_it_dead(self) -> None:
        self.receives(self.worker, self.queue)
        dead = java("await", "mq.sys.dmq", f"JMSCorrelationID = '{self.name}'", "5")
        self.assertEqual([dead["text"], dead["JMS_SUN_DMQ_UNDELIVERED_REASON"]], [b"poison".hex(), "UNDELIVERABLE"])


class Nack12(Nack11):
    version = "1.2"


class Staged(Scenario):
    """Faults, through the mqdesk-cmd in MQDESK_CMD."""

    def stage(self, flags: str) -> None:
        with tempfile.TemporaryDirectory() as home:
            subprocess.run([os.environ["MQDESK_CMD"], "create", "fault", *flags.split(), "--times", "1", "-s",
                            "-b", os.environ["MQ_ADDRESS"], "-pw", "admin"], env=os.environ | {"MQDESK_HOME": home}, check=True)

    def test_refuses_each_request(self) -> None:
        self.fill("old")
        self.stage("--on connect --do refuse")
        self.assertIn("staged fault", Client(self.version).greeting.headers["message"])
        self.stage(f"--on send --do refuse -n {self.name}")
        self.assertEqual(self.connect().ask("SEND", {"destination": self.queue}, b"new").command, "ERROR")
        self.stage(f"--on commit --do refuse -n {self.name}")
        sender = self.connect()
        sender.do("BEGIN", {"transaction": "t"})
        sender.send(self.queue, "new", {"transaction": "t"})
        self.assertEqual(sender.ask("COMMIT", {"transaction": "t"}).command, "ERROR")
        self.stage(f"--on acknowledge --do refuse -n {self.name}")
        worker = self.subscriber(self.queue, {"ack": "client"})
        self.assertEqual(worker.ask("ACK", {"id": worker.next().headers["ack"]}).command, "ERROR")
        self.stage("--on send --do delay --delay 20ms")
        self.fill("delayed")
        self.receives(self.subscriber(self.queue), self.queue, "old", "delayed")

    def test_refuses_websocket(self) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", int(os.environ["STOMP_PORT"]), timeout=10)
        self.addCleanup(connection.close)
        connection.request("GET", "/ws", headers={"Upgrade": "websocket", "Connection": "Upgrade"})
        self.assertIn("WebSocket is not supported", connection.getresponse().reason)
