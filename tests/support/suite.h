#pragma once

#include <QDir>
#include <QJsonObject>
#include <QTest>

#include <functional>

namespace quadwell::test {

using SuiteRunner = std::function<int(int argc, char **argv)>;

/// Files the runner under its source file's name, without "_test.cpp".
bool registerSuite(const char *file, SuiteRunner runner) noexcept;

/// The lines of the JSONL file at `path` in QUADWELL_SHARED_DIR. Fails the test if there are none.
QList<QJsonObject> readSharedCases(const QString &path);

template <class Suite, class Application>
int runSuite(int argc, char **argv)
{
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace quadwell::test

/// The only reason to skip a test of outside cases. If the directory exists, its files must too.
#define QUADWELL_SKIP_WITHOUT_SHARED_DIR()                                                         \
    if (!QDir(QUADWELL_SHARED_DIR).exists())                                                       \
    QSKIP("The directory of outside cases does not exist: " QUADWELL_SHARED_DIR)

/// `test_FOLDER NAME [Qt Test options]` runs the suite in NAME_test.cpp, in a throwaway home.
#define QUADWELL_SUITE_IN(Suite, Application)                                                      \
    [[maybe_unused]] static const bool kRegistered##Suite =                                        \
        quadwell::test::registerSuite(__FILE__, quadwell::test::runSuite<Suite, Application>);
#define QUADWELL_SUITE(Suite) QUADWELL_SUITE_IN(Suite, QCoreApplication)
