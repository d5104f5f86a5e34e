#include "tests/fuzz/checks.h"

#include <QCoreApplication>

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv); // storage works in the background
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    quadwell::test::QUADWELL_CHECK(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
