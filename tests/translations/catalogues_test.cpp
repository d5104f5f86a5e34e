#include "tests/support/suite.h"
#include "ui/text/languages.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace quadwell;

namespace {

struct Message {
    QString source;
    QStringList forms; ///< One text, or one for each plural form.
    bool finished = false;
};

struct Catalogue {
    QString error;
    QString language;
    QMap<QString, Message> messages; ///< By context, source and comment.
};

void readTranslation(QXmlStreamReader &xml, bool plural, Message &message)
{
    message.finished = !xml.attributes().hasAttribute("type");
    if (!plural) {
        message.forms << xml.readElementText();
        return;
    }
    while (xml.readNextStartElement())
        message.forms << xml.readElementText();
}

void readMessage(QXmlStreamReader &xml, const QString &context, Catalogue &catalogue)
{
    const bool plural = xml.attributes().value("numerus") == u"yes";
    Message message;
    QString comment;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source")
            message.source = xml.readElementText();
        else if (xml.name() == u"comment")
            comment = " (" + xml.readElementText() + ')';
        else if (xml.name() == u"translation")
            readTranslation(xml, plural, message);
        else
            xml.skipCurrentElement();
    }
    catalogue.messages.insert(context + " \"" + message.source + '"' + comment, message);
}

Catalogue readCatalogue(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.error = path + ": " + file.errorString()};
    Catalogue catalogue;
    QXmlStreamReader xml(&file);
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"TS")
            catalogue.language = xml.attributes().value("language").toString();
        else if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            readMessage(xml, context, catalogue);
    }
    if (xml.hasError())
        catalogue.error = QString("%1:%2: ").arg(path).arg(xml.lineNumber()) + xml.errorString();
    return catalogue;
}

QString fileName(const QString &code)
{
    return "quadwell_" + code + ".ts";
}

/// Runs lupdate as the update_catalogues target does.
bool scanCode(const QStringList &arguments)
{
    QProcess lupdate;
    lupdate.setWorkingDirectory(QUADWELL_SOURCE_DIR);
    lupdate.setProcessChannelMode(QProcess::ForwardedChannels);
    lupdate.start(QUADWELL_LUPDATE,
                  QProcess::splitCommand(u"-silent -no-obsolete -locations none -I . engine ui")
                      + QStringList{QUADWELL_BIN_DIR "/../data_strings.cpp"} + arguments);
    return lupdate.waitForFinished(-1) && lupdate.exitStatus() == QProcess::NormalExit
           && lupdate.exitCode() == 0;
}

QStringList placeholders(const QString &text)
{
    static const QRegularExpression pattern(R"(%L?(\d\d?|n))");
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

qsizetype mnemonics(QString text)
{
    static const QRegularExpression pattern(R"(&[\p{L}\p{N}])");
    return text.remove("&&").count(pattern);
}

/// Arabic has a plural form each for none, one and two, and says these without the figure.
qsizetype formsWithoutFigure(const QString &code)
{
    return code == "ar" ? 3 : 0;
}

/// Empty if `message` is a sound translation of `blank`, which is fresh from lupdate.
QString faultOf(const Message &message, const Message &blank, const QString &code)
{
    static const QRegularExpression count("%L?n");
    static const QRegularExpression joinedMnemonic(R"(&\p{Arabic})");
    if (message.source.isEmpty())
        return "is missing; build the target update_catalogues";
    if (!message.finished)
        return "is unfinished";
    if (message.forms.size() != blank.forms.size())
        return QString("needs %1 plural form(s)").arg(blank.forms.size());
    for (qsizetype i = 0; i < message.forms.size(); ++i) {
        const QString &form = message.forms[i];
        QStringList needed = placeholders(blank.source);
        if (i < formsWithoutFigure(code) && !form.contains(count))
            needed.removeIf([](const QString &each) { return each.contains(count); });
        if (form.trimmed().isEmpty())
            return "is empty";
        if (placeholders(form) != needed)
            return "has other placeholders than its source";
        if (form.contains(joinedMnemonic))
            return "underlines an Arabic letter, which breaks its word apart";
        if (mnemonics(form) != mnemonics(blank.source))
            return QString("needs %1 mnemonic(s)").arg(mnemonics(blank.source));
    }
    return {};
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

    const QDir m_shipped{QUADWELL_SOURCE_DIR "/translations"};
    QTemporaryDir m_blank;

private Q_SLOTS:
    void initTestCase()
    {
        // lupdate takes a new file's language, and so its number of plural forms, from its name.
        QStringList translated{"-ts"};
        for (const Language &language : languages()) {
            if (language.code != "en")
                translated << m_blank.filePath(fileName(language.code));
        }
        QVERIFY(scanCode(translated));
        QVERIFY(scanCode({"-pluralonly", "-ts", m_blank.filePath(fileName("en"))}));
    }

    void everyCatalogueIsOffered()
    {
        QStringList unlisted = m_shipped.entryList({fileName("*")});
        for (const Language &language : languages())
            unlisted.removeOne(fileName(language.code));
        QVERIFY2(unlisted.isEmpty(), qPrintable(unlisted.join(", ") + " not in languages.cpp"));
    }

    void theDesktopKnowsEveryLanguage()
    {
        const QHash<QString, QStringList> lines{
            {"desktop", {"GenericName[%1]=", "Comment[%1]=", "Keywords[%1]="}},
            {"metainfo.xml.in", {R"(<summary xml:lang="%1">)", R"(<p xml:lang="%1">)"}},
            {"mime.xml", {R"(<comment xml:lang="%1">)"}}};
        for (const auto &[suffix, starts] : lines.asKeyValueRange()) {
            QFile file(QUADWELL_SOURCE_DIR "/packaging/org.quadwell.Quadwell." + suffix);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString text = QString::fromUtf8(file.readAll());
            for (const QString &start : starts) {
                for (const Language &language : languages()) {
                    const QString line = start.arg(language.code);
                    QVERIFY2(language.code == "en" || text.contains(line), qPrintable(line));
                }
            }
        }
    }

    void translatesTheCode_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void translatesTheCode()
    {
        QFETCH(QString, code);
        const Catalogue blank = readCatalogue(m_blank.filePath(fileName(code)));
        QVERIFY2(!blank.messages.isEmpty(), qPrintable(blank.error));
        const Catalogue shipped = readCatalogue(m_shipped.filePath(fileName(code)));
        QVERIFY2(shipped.error.isEmpty(), qPrintable(shipped.error));
        // The attribute chooses the plural rule.
        QCOMPARE(QLocale(shipped.language).name(), QLocale(code).name());

        int faults = 0;
        for (const auto &[key, message] : blank.messages.asKeyValueRange()) {
            const QString fault = faultOf(shipped.messages.value(key), message, code);
            if (!fault.isEmpty()) {
                qWarning().noquote() << key << fault;
                ++faults;
            }
        }
        QCOMPARE(faults, 0);
    }
};

QUADWELL_SUITE(CataloguesTest)
#include "catalogues_test.moc"
