#pragma once

#include "content/jsonrecords.h"
#include "content/messagejson.h"

namespace mqdesk {

inline Result<Packet> messageFromLine(const QByteArray& line)
{
    JsonParser parser;
    MQ_LET(json, parser.parse(line, 1));
    return messageFromJson(json);
}

} // namespace mqdesk
