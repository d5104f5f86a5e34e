#pragma once

#include "ui/text/phrases.h"

#include <QLocale>
#include <QTranslator>

namespace quadwell {

struct Language {
    QString code; ///< As in translations/quadwell_CODE.ts.
    QString nativeName;
};

const QList<Language> &languages();

/// The code of the shipped language nearest to a locale name such as zh-HK or pt_PT.UTF-8;
/// empty if there is none.
QString nearestLanguage(const QString &localeName);

/// Whose numbers and month names go with a language. Its digits are always 0 to 9.
QLocale localeFor(const QString &code, const QLocale &system);

/// Installs the game's and Qt's catalogues for one language at a time.
class Translation {
public:
    /// An empty code follows the system. Also sets the locale for numbers and month names.
    void use(const QString &code);

private:
    PhraseTranslator m_game;
    QTranslator m_qt;
};

} // namespace quadwell
