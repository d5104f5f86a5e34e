#include "ui/look/style.h"

#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace quadwell {
namespace {

class Style : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override
    {
        if (hint == SH_MenuBar_AltKeyNavigation || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }

    /// Every menu bar asks for this one, and reading Qt's own would load all image plugins.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        if (icon != SP_ToolBarHorizontalExtensionButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        QPixmap dots(32, 32);
        dots.fill(Qt::transparent);
        QPainter painter(&dots);
        for (const int left : {1, 13, 25})
            painter.fillRect(left, 13, 6, 6, Qt::darkGray); // shows on light and on dark
        painter.end();
        return dots;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        // Fusion derives the outline from the window colour, which hides it on a dark palette.
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

QStyle *createStyle(const QString &base)
{
    return new Style(base.isEmpty() ? QString("fusion") : base);
}

QString styleSheetFor(const Theme &theme, double scale)
{
    QFile file(":/screens.qss");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The style sheet is not compiled in");
    const QHash<QString, QColor> colours{
        {"panel", theme.panel},       {"hover", mixed(theme.panel, theme.accent, 0.16)},
        {"border", theme.border},     {"text", theme.text},
        {"muted", theme.muted},       {"faint", mixed(theme.panel, theme.text, 0.4)},
        {"accent", theme.accent},     {"accentHover", mixed(theme.accent, theme.text, 0.18)},
        {"onAccent", theme.onAccent}, {"good", theme.good},
        {"danger", theme.danger},
    };
    // Between each pair of @ signs stands a colour's name, a size, or r and a corner radius.
    QStringList parts = QString::fromUtf8(file.readAll()).split('@');
    for (qsizetype i = 1; i < parts.size(); i += 2) {
        QString &token = parts[i];
        if (colours.contains(token)) {
            token = colours[token].name();
        } else {
            const double size =
                token.startsWith('r') ? token.mid(1).toInt() * theme.roundness() : token.toInt();
            token = QString::number(qRound(size * scale)) + "px";
        }
    }
    return parts.join(QString());
}

} // namespace quadwell
