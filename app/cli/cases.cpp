#include "app/cli/cases.h"

#include "app/cli/command.h"
#include "app/cli/json.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

#include <unistd.h>

namespace quadwell::cli {
namespace {

constexpr qsizetype kMaxCaseLineLength = qsizetype{16} << 20;

/// Returns whatever bytes have arrived, so that each line is answered before the next is sent. On
/// Windows a QFile on stdin either waits for a full buffer or stops at the zero bytes of UTF-16.
class StandardInput : public QIODevice {
public:
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        return ::read(STDIN_FILENO, data, static_cast<unsigned>(maxSize));
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }
};

/// Returns false at the end of `stream`. A line past kMaxCaseLineLength is cut one character after
/// it.
bool readBoundedLine(QTextStream &stream, QString &line)
{
    if (!stream.readLineInto(&line, kMaxCaseLineLength + 1))
        return false;
    for (qsizetype length = line.size(); length > kMaxCaseLineLength;)
        length = stream.readLine(kMaxCaseLineLength + 1).size();
    return true;
}

/// `answer` sets the id as soon as it knows it, so that an error carries it too.
int answerEach(const QString &path,
               const std::function<QJsonObject(const QString &, QJsonValue &id)> &answer)
{
    StandardInput standardInput;
    QFile file(path);
    QIODevice &device =
        path.isEmpty() || path == "-" ? static_cast<QIODevice &>(standardInput) : file;
    if (!device.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        failData(QString("cannot read %1: %2").arg(path, device.errorString()));
    QTextStream stream(&device);
    QString line;
    int status = kDone;
    for (qint64 number = 1; readBoundedLine(stream, line); ++number) {
        QJsonValue id = QJsonValue::Undefined;
        QJsonObject result;
        try {
            if (line.size() > kMaxCaseLineLength)
                failData("the line is longer than 16 MiB");
            if (line.startsWith(QChar::ByteOrderMark)) // where files were joined
                line.remove(0, 1);
            if (QStringView(line).trimmed().isEmpty())
                continue;
            result = answer(line, id);
        } catch (const Exit &failure) {
            printError(QString("line %1: %2").arg(QString::number(number), failure.message));
            result = {{"id", QJsonValue::Null}, {"error", failure.message}};
            status = kBadData;
        }
        if (!id.isUndefined())
            result["id"] = id;
        printJson(result);
    }
    return status;
}

} // namespace

int answerLines(const QString &path, const std::function<QJsonObject(const QString &)> &answer)
{
    return answerEach(path, [&](const QString &line, QJsonValue &) { return answer(line); });
}

int answerCases(const QString &path, const std::function<QJsonObject(const QJsonObject &)> &answer)
{
    return answerEach(path, [&](const QString &line, QJsonValue &id) {
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8(), &error);
        if (error.error != QJsonParseError::NoError) {
            failData(QString("not JSON (one case a line): %1 at byte %2")
                         .arg(error.errorString(), QString::number(error.offset)));
        }
        if (!document.isObject())
            failData("a case must be a JSON object");
        id = JsonField(document.object())["id"].value();
        return answer(document.object());
    });
}

} // namespace quadwell::cli
