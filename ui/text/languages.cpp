#include "ui/text/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace quadwell {
namespace {

QString systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (QString code = nearestLanguage(name); !code.isEmpty())
            return code;
    }
    return "en";
}

} // namespace

const QList<Language> &languages()
{
    static const QList<Language> all{
        {"en", "English"},     {"id", "Bahasa Indonesia"},
        {"de", "Deutsch"},     {"es", "Español"},
        {"fr", "Français"},    {"it", "Italiano"},
        {"pl", "Polski"},      {"pt_BR", "Português (Brasil)"},
        {"vi", "Tiếng Việt"},  {"tr", "Türkçe"},
        {"ru", "Русский"},     {"ar", "العربية"},
        {"ja", "日本語"},      {"ko", "한국어"},
        {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"},
    };
    return all;
}

QString nearestLanguage(const QString &localeName)
{
    const QLocale locale(localeName);
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
    for (const Language &language : languages()) {
        if (QLocale(language.code).language() == locale.language())
            return language.code;
    }
    return {};
}

QLocale localeFor(const QString &code, const QLocale &system)
{
    // Someone in Austria keeps Austrian numbers with the German text.
    const QLocale locale = nearestLanguage(system.name()) == code ? system : QLocale(code);
    // Arabic has two sets of digits. Keys, counters and the catalogue have the Western set, which
    // this region writes with the usual point, comma and names of months.
    return locale.zeroDigit() == "0" ? locale : QLocale(locale.language(), QLocale::WesternSahara);
}

void Translation::use(const QString &code)
{
    const QString language = code.isEmpty() ? systemLanguage() : code;
    QLocale::setDefault(localeFor(language, QLocale::system()));

    QCoreApplication::removeTranslator(&m_game);
    QCoreApplication::removeTranslator(&m_qt);
    // The English catalogue holds only the plural forms.
    if (m_game.load(":/i18n/quadwell_" + language + ".qm"))
        QCoreApplication::installTranslator(&m_game);
    if (language != "en"
        && m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace quadwell
