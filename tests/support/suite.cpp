#include "tests/support/suite.h"

#include <QJsonDocument>

#include <map>

namespace quadwell::test {
namespace {

std::map<QString, SuiteRunner> &suites()
{
    static std::map<QString, SuiteRunner> registered;
    return registered;
}

} // namespace

bool registerSuite(const char *file, SuiteRunner runner) noexcept
{
    const QString name = QString::fromUtf8(file).section('/', -1).remove("_test.cpp");
    return suites().emplace(name, std::move(runner)).second;
}

QList<QJsonObject> readSharedCases(const QString &path)
{
    QList<QJsonObject> cases;
    QFile file(QStringLiteral(QUADWELL_SHARED_DIR "/") + path);
    if (file.open(QIODevice::ReadOnly)) {
        while (!file.atEnd())
            cases.append(QJsonDocument::fromJson(file.readLine()).object());
    }
    if (cases.isEmpty())
        QTest::qFail(qPrintable("No cases in " + file.fileName()), __FILE__, __LINE__);
    return cases;
}

} // namespace quadwell::test

int main(int argc, char **argv)
{
    const auto &suites = quadwell::test::suites();
    const auto suite = suites.find(argc > 1 ? argv[1] : "");
    if (suite == suites.end()) {
        for (const auto &[name, runner] : suites)
            qWarning("%s %s", argv[0], qPrintable(name));
        return 2;
    }
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    // Off Linux the variables above do nothing, so the game is told directly.
    qputenv("QUADWELL_HOME", home.path().toUtf8());
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
