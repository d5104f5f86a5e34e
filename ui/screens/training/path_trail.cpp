#include "ui/screens/training/path_trail.h"

#include "ui/look/fitted_text.h"
#include "ui/text/formats.h"
#include "ui/widgets/well_picture.h"

#include <QGridLayout>
#include <QPainter>

namespace quadwell {

namespace {

constexpr int kMedal = 24;
constexpr int kStepCellSize = 7;

} // namespace

PathTrail::PathTrail(const Kit &kit, const Look &look, const std::vector<Station> &stations,
                     bool roomy)
    : m_kit(kit)
    , m_look(look)
{
    QList<QWidget *> buttons;
    for (const Station &station : stations)
        buttons << buttonFor(station, roomy);
    QGridLayout *row = kit.grid(buttons, int(buttons.size()));
    row->setSpacing(0);
    setLayout(row);
}

QPushButton *PathTrail::buttonFor(const Station &station, bool roomy)
{
    QLabel *medal = Kit::label({});
    medal->setPixmap(medalOf(station));
    m_medals.emplace_back(medal, station.progress >= 1);
    QLabel *picture = Kit::label({});
    picture->setPixmap(
        wellPicture(m_look, station.picture, m_kit.px(kStepCellSize), devicePixelRatioF()));
    QLabel *title = Kit::centred(station.title, "caption");
    title->setProperty("strong", station.next);

    QVBoxLayout *content = m_kit.column(3);
    content->setContentsMargins(m_kit.px(3), m_kit.px(4), m_kit.px(3), m_kit.px(4));
    QBoxLayout *face = m_kit.column(3);
    face->setDirection(roomy ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    face->addStretch();
    face->addWidget(medal, 0, Qt::AlignCenter);
    face->addWidget(picture, 0, Qt::AlignCenter);
    face->addStretch();
    content->addLayout(face);
    content->addWidget(title);
    content->addStretch(1);
    QPushButton *button = Kit::button({}, station.open, "picture");
    button->setObjectName(station.name);
    button->setAccessibleName(station.title);
    button->setAccessibleDescription(station.description);
    button->setToolTip(station.description);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button->setLayout(content);
    return button;
}

/// A tick, or the station's number in a ring that closes as the player gets on.
QPixmap PathTrail::medalOf(const Station &station) const
{
    const Theme &theme = m_look.theme();
    const int size = int(m_kit.px(kMedal) * devicePixelRatioF());
    const double pen = size / 9.0;
    const QRectF ring = QRectF(0, 0, size, size).adjusted(pen, pen, -pen, -pen);
    const bool done = station.progress >= 1;
    QPixmap medal(size, size);
    medal.fill(Qt::transparent);
    QPainter painter(&medal);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(station.next ? theme.accent : theme.border, pen));
    painter.setBrush(done ? theme.good : (station.next ? theme.accent : theme.panel));
    painter.drawEllipse(ring);
    painter.setPen(QPen(theme.good, pen, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, 90 * 16, -qRound(station.progress * 360 * 16));
    if (done) {
        painter.setPen(QPen(theme.panel, pen, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{QPointF(0.31, 0.52) * size, QPointF(0.45, 0.66) * size,
                                       QPointF(0.69, 0.36) * size});
    } else {
        drawFitted(painter, medal.rect(), formatNumber(station.number),
                   {size * 9 / 20, station.next ? theme.onAccent : theme.muted});
    }
    painter.end();
    medal.setDevicePixelRatio(devicePixelRatioF());
    return medal;
}

void PathTrail::paintEvent(QPaintEvent * /*event*/)
{
    const auto centreOf = [this](const QWidget *medal) {
        return QPointF(medal->mapTo(this, QPoint())) + QRectF(medal->rect()).center();
    };
    QPainter painter(this);
    for (std::size_t i = 1; i < m_medals.size(); ++i) {
        const auto &[from, passed] = m_medals[i - 1];
        painter.setPen(QPen(passed ? m_look.theme().good : m_look.theme().border, m_kit.px(2)));
        painter.drawLine(centreOf(from), centreOf(m_medals[i].first));
    }
}

} // namespace quadwell
