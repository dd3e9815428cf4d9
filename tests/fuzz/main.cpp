// libFuzzer's entry points. MQDESK_FUZZ_TARGET names the target; scripts/fuzz sets it.

#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <cstdlib>

namespace {
mqdesk::fuzz::Target chosenTarget = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static QCoreApplication application(*argc, *argv);
    chosenTarget = mqdesk::fuzz::allTargets()[qEnvironmentVariable("MQDESK_FUZZ_TARGET")];
    if (!chosenTarget) {
        qWarning("Set MQDESK_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus.");
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    chosenTarget(QByteArray(data, qsizetype(size)));
    return 0;
}
