#include "engine/io/file_in_use.h"
#include "engine/io/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace quadwell;

class FileInUseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileThatIsLetGoIsRemoved()
    {
        const QTemporaryDir folder;
        QFile scanner(folder.filePath("成绩 Ж.ini"));
        QVERIFY(scanner.open(QIODevice::WriteOnly));
        QList<bool> attempts;
        retryWhileInUse([&] {
            attempts << QFile::remove(scanner.fileName());
            scanner.close();
            return attempts.last();
        });
        QCOMPARE(attempts, QList({false, true}));
    }

    void aFileThatIsHeldStaysWholeAndIsNamed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("成绩 Ж.ini");
        QCOMPARE(Files::write(path, "old"), "");
        QFile scanner(path);
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        QVERIFY(Files::write(path, "new").contains(QDir::toNativeSeparators(path)));
        QCOMPARE(scanner.readAll(), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
        scanner.close();
        QCOMPARE(Files::write(path, "new"), "");
        QCOMPARE(*Files::read(path, 9), "new");
    }
};

QUADWELL_SUITE(FileInUseTest)
#include "file_in_use_windows_test.moc"
