#pragma once

#include <QTranslator>

namespace quadwell {

/// Qt wraps Japanese and Korean after almost any character. This puts an invisible word joiner at
/// each such place inside a Japanese phrase or a Korean word. Other languages come back unchanged.
QString keepPhrasesWhole(const QString &text, QStringView language);

/// A catalogue whose sentences wrap only between phrases. Short labels stay plain, because they
/// also end up in files and on the clipboard. It writes counts as the locale does, and marks a
/// right-to-left language as such.
class PhraseTranslator : public QTranslator {
public:
    QString translate(const char *context, const char *source, const char *comment,
                      int count) const override;
};

} // namespace quadwell
