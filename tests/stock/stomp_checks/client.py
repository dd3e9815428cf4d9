"""A blocking STOMP client over python3-stomp, and the stock Java client as its peer."""

import os
import queue
import subprocess
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import stomp  # type: ignore

PATIENCE_S = 5
CONNECTIONS = {"1.0": stomp.Connection10, "1.1": stomp.Connection11, "1.2": stomp.Connection12}


@dataclass
class Frame:
    command: str
    headers: dict[str, str]
    body: bytes


class Client:
    """Asks for a receipt of every frame and waits for it, so that each call has taken effect when it returns."""

    def __init__(self, version: str, passcode: str = "guest", client_id: str | None = None) -> None:
        self.version = version
        self._replies: queue.Queue[Frame] = queue.Queue()
        self._messages: queue.Queue[Frame] = queue.Queue()
        address = (os.environ["MQ_ADDRESS"].rpartition(":")[0], int(os.environ["STOMP_PORT"]))
        self._connection = CONNECTIONS[version]([address], auto_decode=False, auto_content_length=False)
        self._connection.set_listener("", self)
        self._connection.connect("guest", passcode, headers={"client-id": client_id} if client_id else {})
        self.greeting = self._replies.get(timeout=PATIENCE_S)

    def on_connected(self, frame: Any) -> None:
        self._replies.put(Frame(frame.cmd, frame.headers, frame.body))

    on_receipt = on_error = on_connected

    def on_message(self, frame: Any) -> None:
        self._messages.put(Frame(frame.cmd, frame.headers, frame.body))

    def ask(self, command: str, headers: dict[str, str], body: bytes = b"") -> Frame:
        """Returns the RECEIPT or the ERROR."""
        receipt = uuid.uuid4().hex
        self._connection.send_frame(command, {**headers, "receipt": receipt}, body)
        reply = self._replies.get(timeout=PATIENCE_S)
        assert reply.command == "ERROR" or reply.headers.get("receipt-id") == receipt, reply
        return reply

    def do(self, command: str, headers: dict[str, str], body: bytes = b"") -> None:
        reply = self.ask(command, headers, body)
        assert reply.command == "RECEIPT", reply

    def send(self, destination: str, text: str, headers: dict[str, str] | None = None) -> None:
        self.do("SEND", {"destination": destination, **(headers or {})}, text.encode())

    def subscribe(self, destination: str, headers: dict[str, str] | None = None) -> None:
        self.do("SUBSCRIBE", {"destination": destination, "id": "s1", **(headers or {})})

    def settle(self, command: str, message: Frame, headers: dict[str, str] | None = None) -> None:
        """Sends ACK or NACK, naming the message as this version of STOMP does."""
        if self.version == "1.2":
            which = {"id": message.headers["ack"]}
        else:
            which = {key: message.headers[key] for key in ("message-id", "subscription")}
        self.do(command, {**which, **(headers or {})})

    def next(self) -> Frame:
        try:
            return self._messages.get(timeout=PATIENCE_S)
        except queue.Empty:
            raise AssertionError("no message arrived") from None

    def close(self) -> None:
        if self._connection.is_connected():
            receipt = uuid.uuid4().hex
            self._connection.send_frame("DISCONNECT", {"receipt": receipt})
            self._replies.get(timeout=PATIENCE_S)
        self.drop()

    def drop(self) -> None:
        self._connection.transport.disconnect_socket()
        self._connection.transport.set_connected(False)


def java(*arguments: str) -> dict[str, str]:
    """Runs programs/Peer.java and returns the keys and values that it printed."""
    launcher = Path(__file__).resolve().parent.parent / "support" / "stock-java"
    command = [str(launcher), "Peer", os.environ["MQ_ADDRESS"], *arguments]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout
    return dict(line.split("=", 1) for line in output.splitlines())
