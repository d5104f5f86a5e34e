#include "engine/io/ini_text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace quadwell {
namespace {

QRegularExpression wholly(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::DotMatchesEverythingOption);
}

/// An entry in a form that QSettings itself writes, and so reads without loss.
QString ownEntryPattern(const QString &key)
{
    const QString item = R"((?:"(?:[^"\\]++|%1)*+"|(?:[^"\\;,]++|%1)*+))";
    const QString text = item.arg(R"(\\[\\"]|(?<!:)\\[nrt])"); // but not C:\tools
    const QString bytes = R"((?="?@\w+\())" + item.arg(R"(\\.)");
    const QString words = R"([\w-]++(?:,\s*[\w-]++)++)";
    return QString(R"((%1\s*+(?:%2(?:, %2)*+|%3|%4))\s*(?:(?<=[\s"]);.*)?)")
        .arg(key, text, bytes, words);
}

/// Nothing if the line is neither a section header nor an entry.
std::optional<QString> tidyLine(const QString &line)
{
    static const QString key = R"([^\["=;\x{FFFD}]++(?<!\\)=)";
    static const QRegularExpression control(R"([\x00-\x08\x0B-\x1F])");
    static const QRegularExpression ownEntry = wholly(ownEntryPattern(key));
    static const QRegularExpression header = wholly(R"(\s*(\[[^\]"\x{FFFD}]*\])[^"]*)");
    static const QRegularExpression typedEntry = wholly('(' + key + R"()(.*?)(?:\s;[^"]*)?)");

    if (line.contains(control))
        return std::nullopt;
    for (const QRegularExpression *form : {&ownEntry, &header}) {
        if (const QRegularExpressionMatch found = form->match(line); found.hasMatch())
            return found.captured(1);
    }
    const QRegularExpressionMatch typed = typedEntry.match(line);
    QString value = typed.captured(2).trimmed();
    const bool strayQuote = value.startsWith('"') && value.count('"') % 2 != 0;
    if (!typed.hasMatch() || strayQuote)
        return std::nullopt;
    return typed.captured(1) + '"' + value.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace

IniText IniText::tidy(const QByteArray &bytes, bool haveCopy)
{
    QString text = QTextStream(bytes).readAll();
    const bool validUtf8 = bytes.isValidUtf8();
    IniText result{.changed = text.toUtf8() != bytes};
    if (haveCopy && !text.contains(kEndLine) && !text.endsWith('\n')) {
        text.truncate(text.lastIndexOf('\n') + 1);
        result.changed = result.linesDropped = true;
    }
    bool sectionInDoubt = false;
    for (const QString &line : text.replace('\r', '\n').split('\n')) {
        const QStringView content = QStringView(line).trimmed();
        if (content.isEmpty() || content.startsWith(';'))
            continue;
        const std::optional<QString> tidied = content.startsWith('#') ? QString() : tidyLine(line);
        result.changed |= tidied != line;
        if (!tidied) {
            result.linesDropped = true;
            sectionInDoubt |=
                haveCopy
                && (line.contains('[') || line.contains(']') || line.contains(QChar::Null));
        } else if (tidied->startsWith('[') || !sectionInDoubt) {
            sectionInDoubt = false;
            result.notUtf8 |= !validUtf8 && tidied->contains(QChar::ReplacementCharacter);
            result.utf8.append(tidied->toUtf8()).append('\n');
        }
    }
    return result;
}

} // namespace quadwell
