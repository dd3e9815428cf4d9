"""Confines a Payara domain to loopback and gives it a broker, before its first start.

Arguments: DOMAIN_XML HOST:PORT REMOTE|EMBEDDED
"""

import socket
import sys
from contextlib import ExitStack
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

LOOPBACK = "127.0.0.1"
JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dcom.sun.enterprise.tools.admingui.NO_NETWORK=true"]


def child(parent: Element, tag: str) -> Element:
    found = parent.find(tag)
    return SubElement(parent, tag) if found is None else found


def confine_listeners(domain: Element, config: Element) -> None:
    # The probes stay open until all ports are chosen, so that no two are the same.
    with ExitStack() as probes:
        for tag in ("network-listener", "iiop-listener", "jmx-connector"):
            for listener in config.iter(tag):
                probe = probes.enter_context(socket.create_server((LOOPBACK, 0)))
                listener.attrib.update(address=LOOPBACK, port=str(probe.getsockname()[1]))
    for connector in config.iter("jmx-connector"):
        connector.set("enabled", "false")
    # With AUTO_SERVER, the embedded database would listen on every interface.
    for setting in domain.iter("property"):
        setting.set("value", setting.get("value", "").replace(";AUTO_SERVER=TRUE", ""))


def cut_off_from_the_network(config: Element) -> None:
    child(config, "hazelcast-config-specific-configuration").set("enabled", "false")
    child(config, "phone-home-runtime-configuration").set("enabled", "false")
    java = child(config, "java-config")
    for option in java.findall("jvm-options"):
        # These bundles include a telnet shell on a fixed port.
        if "additionalOSGiBundlesToStart" in (option.text or ""):
            java.remove(option)
    for text in JVM_OPTIONS:
        SubElement(java, "jvm-options").text = text


def use_broker(config: Element, address: str, kind: str) -> None:
    host, _, port = address.rpartition(":")
    service = child(config, "jms-service")
    service.attrib.update({"type": kind, "default-jms-host": "default_JMS_host"})
    child(service, "jms-host").attrib.update({
        "name": "default_JMS_host", "host": host, "port": port, "lazy-init": "false",
        "admin-user-name": "admin", "admin-password": "admin"})
    if kind == "EMBEDDED":
        # The JMX connector would listen on every interface, whatever imq.hostname says.
        for name, value in {"imq.hostname": host, "imq.jmx.connector.activelist": ","}.items():
            SubElement(child(service, "jms-host"), "property", name=name, value=value)


def main(path: str, address: str, kind: str) -> None:
    tree = ElementTree.parse(path)
    domain = tree.getroot()
    (config,) = domain.findall("configs/config[@name='server-config']")
    confine_listeners(domain, config)
    cut_off_from_the_network(config)
    use_broker(config, address, kind)
    tree.write(path, encoding="UTF-8", xml_declaration=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
