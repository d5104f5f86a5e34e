#include "ui/text/phrases.h"

#include "ui/text/direction.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <string_view>

namespace quadwell {
namespace {

constexpr QChar kWordJoiner = u'\u2060';
constexpr QChar kZeroWidthSpace = u'\u200b';

/// A phrase is a word and the kana that follow it, so the next starts where a particle or a verb's
/// ending meets another script. Kana such as り and み are left out: they join words, as in
/// 振り返り.
bool partsJapanesePhrases(QChar before, QChar after)
{
    if (QStringView(u"、。！？：・）を").contains(before) || QStringView(u"「（").contains(after))
        return true;
    return QStringView(u"はがにでとのもへやかてらばないたるくずどだ").contains(before)
           && after.script() != QChar::Script_Hiragana;
}

bool isSentence(std::string_view english)
{
    return english.ends_with('.') || std::ranges::count(english, ' ') >= 3;
}

} // namespace

QString keepPhrasesWhole(const QString &text, QStringView language)
{
    const bool japanese = language.startsWith(u"ja");
    if (!japanese && !language.startsWith(u"ko"))
        return text;

    QString joined;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    qsizetype start = 0;
    for (qsizetype end = breaks.toNextBoundary(); end > 0 && end < text.size();
         end = breaks.toNextBoundary()) {
        joined += text.sliced(start, end - start);
        start = end;
        const QChar before = text[end - 1];
        const bool mayBreak = before.isSpace() || before == kZeroWidthSpace
                              || (japanese && partsJapanesePhrases(before, text[end]));
        if (!mayBreak)
            joined += kWordJoiner;
    }
    return joined + text.sliced(start);
}

QString PhraseTranslator::translate(const char *context, const char *source, const char *comment,
                                    int count) const
{
    // Qt asks this of its own catalogue, which may not be installed.
    if (std::string_view(source) == "QT_LAYOUT_DIRECTION")
        return mirrored() ? "RTL" : "LTR";
    QString text = QTranslator::translate(context, source, comment, count);
    if (text.isEmpty())
        return text;
    if (count >= 0)
        text.replace("%n", "%Ln");
    if (mirrored())
        return markedForRightToLeft(text);
    return isSentence(source) ? keepPhrasesWhole(text, language()) : text;
}

} // namespace quadwell
