#include "ui/screens/home/calendar.h"

#include "ui/look/fitted_text.h"
#include "ui/look/tiles.h"
#include "ui/text/formats.h"

#include <QPainter>

namespace quadwell {

namespace {

constexpr int kWeek = 7;
constexpr int kRowsOfDays = 7; ///< The names of the days, and six weeks.

} // namespace

Calendar::Calendar(const Look &look, QDate month, QDate today, std::set<QDate> done, int dayHeight)
    : m_look(look)
    , m_first(month.year(), month.month(), 1)
    , m_today(today)
    , m_done(std::move(done))
{
    setFixedHeight(kRowsOfDays * dayHeight);
    setMinimumWidth(kWeek * dayHeight);
    QStringList days;
    for (QDate day = m_first; day.month() == m_first.month(); day = day.addDays(1)) {
        if (m_done.contains(day))
            days << formatNumber(day.day());
    }
    setAccessibleName(tr("Days completed"));
    setAccessibleDescription(days.join(", "));
}

void Calendar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    useDevicePixels(painter);
    const Theme &theme = m_look.theme();
    const QSize area = size() * devicePixelRatioF();
    const QSize box(area.width() / kWeek, area.height() / kRowsOfDays);
    const Tiles tiles(theme, false, box.height() * 9 / 10);
    const auto squareAt = [&](int index) {
        QRect square(0, 0, tiles.size(), tiles.size());
        const int column = isRightToLeft() ? kWeek - 1 - index % kWeek : index % kWeek;
        square.moveCenter(
            QRect(QPoint(column * box.width(), index / kWeek * box.height()), box).center());
        return square;
    };

    const int firstWeekday = dateLocale().firstDayOfWeek();
    for (int column = 0; column < kWeek; ++column) {
        drawFitted(painter, squareAt(column),
                   QLocale().standaloneDayName((firstWeekday + column - 1) % kWeek + 1,
                                               QLocale::NarrowFormat),
                   {box.height() * 2 / 5, theme.muted});
    }
    int index = kWeek + (m_first.dayOfWeek() - firstWeekday + kWeek) % kWeek;
    for (QDate day = m_first; day.month() == m_first.month(); day = day.addDays(1), ++index) {
        const QRect square = squareAt(index);
        const auto tile = Tile(index / kWeek % kPieceTypes.size());
        QColor ink = day > m_today ? mixed(theme.panel, theme.muted, 0.7) : theme.text;
        if (m_done.contains(day)) {
            painter.drawPixmap(square.topLeft(), tiles.pixmap(tile));
            ink = qGray(theme.colourOf(tile).rgb()) > 125 ? QColor(20, 16, 40) : QColor(Qt::white);
        }
        if (day == m_today) {
            const double radius = square.width() * 0.2 * theme.roundness();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme.text, square.width() / 14.0));
            painter.drawRoundedRect(square, radius, radius);
        }
        drawFitted(painter, square, formatNumber(day.day()),
                   {box.height() * 21 / 50, ink, m_done.contains(day) || day == m_today});
    }
}

} // namespace quadwell
