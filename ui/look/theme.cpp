#include "ui/look/theme.h"

#include "ui/look/theme_file.h"

#include <QPainter>

#include <cmath>

namespace quadwell {

QStringList Theme::ids()
{
    return {"dark", "light", "retro", "contrast"};
}

Theme Theme::load(const QString &id)
{
    const Result<Theme> theme = ThemeFile::read(":/themes/" + id + ".json");
    if (!theme)
        qFatal("The built-in theme %s: %s", qPrintable(id), qPrintable(theme.error));
    return *theme;
}

bool Theme::isIdLike(const QString &id)
{
    return ids().contains(id, Qt::CaseInsensitive)
           || (id.endsWith(".json", Qt::CaseInsensitive) && !id.contains('/')
               && !id.contains('\\'));
}

QPalette Theme::palette() const
{
    QPalette result(panel, backgroundTop);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, mixed(panel, text, 0.45));
    }
    result.setColor(QPalette::Base, panel);
    result.setColor(QPalette::AlternateBase, mixed(panel, border, 0.18));
    result.setColor(QPalette::ToolTipBase, panel);
    result.setColor(QPalette::PlaceholderText, muted);
    result.setColor(QPalette::Highlight, accent);
    result.setColor(QPalette::HighlightedText, onAccent);
    result.setColor(QPalette::Link, accent);
    result.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // no etched text
    return result;
}

void Theme::paintBackground(QPainter &painter, const QRect &part, int height) const
{
    // Flat bands, each within one step of the next, fill several times faster than a gradient.
    constexpr int bands = 40;
    const int band = height / bands + 1;
    for (int i = std::max(0, part.top()) / band; i * band <= part.bottom(); ++i) {
        painter.fillRect(part & QRect(part.x(), i * band, part.width(), band),
                         mixed(backgroundTop, backgroundBottom, std::min(1.0, double(i) / bands)));
    }
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

double luminance(const QColor &colour)
{
    const auto linear = [](double v) {
        return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor &a, const QColor &b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace quadwell
