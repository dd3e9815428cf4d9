#pragma once

#include <QtGlobal>

/// The markers of the Java Object Serialization Stream Protocol.
namespace mqdesk::javatag {

constexpr quint32 Magic = 0xaced0005;
constexpr qint32 FirstHandle = 0x7e0000;

enum : quint8 {
    Null = 0x70,
    Reference = 0x71,
    ClassDescription = 0x72,
    Object = 0x73,
    String = 0x74,
    Array = 0x75,
    Class = 0x76,
    Block = 0x77,
    End = 0x78,
    Reset = 0x79,
    LongBlock = 0x7a,
    LongString = 0x7c,
    ProxyDescription = 0x7d,
    Enum = 0x7e,
};

} // namespace mqdesk::javatag
