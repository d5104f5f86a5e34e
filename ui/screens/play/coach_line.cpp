#include "ui/screens/play/coach_line.h"

#include "engine/training/review_store.h"
#include "ui/text/reasons.h"

#include <QEvent>

namespace quadwell {

namespace {

constexpr int kLines = 3;
constexpr int kTextSize = 14; ///< In the kit's units.

} // namespace

CoachLine::CoachLine(Screen &screen, const GameLog &log)
    : m_screen(screen)
{
    m_reviewer.start(
        // One thread leaves the other cores to the window.
        [log, store = screen.services().reviews](const Job::Control &control) {
            return store->review(log, {.gradeAll = false, .threads = 1, .stop = control.stop});
        },
        [this](const std::shared_ptr<const Review> &review) {
            m_review = review;
            show();
        });
}

QWidget *CoachLine::build()
{
    const Kit &kit = m_screen.kit();
    const Theme &theme = m_screen.services().look.theme();
    m_label = Kit::centred({});
    m_label->setObjectName("coach");
    m_label->setStyleSheet(
        QString("font-size: %1px; padding: 0 %2px; background: %3; border-radius: %4px")
            .arg(kit.px(kTextSize))
            .arg(kit.px(10))
            .arg(mixed(theme.panel, theme.accent, 0.14).name())
            .arg(int(kit.px(9) * theme.roundness())));
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_label->setFixedHeight(kit.px(kLines * kTextSize * 3 / 2));
    m_label->installEventFilter(this);
    show();
    return m_label;
}

bool CoachLine::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_label && event->type() == QEvent::Resize)
        show();
    return false;
}

/// The fullest wording that fits.
void CoachLine::show()
{
    if (m_label == nullptr)
        return;
    if (m_review == nullptr) {
        m_label->setText(tr("The coach is looking at your game…"));
        return;
    }
    for (const QString &text : Reasons::summaries(*m_review)) {
        m_label->setText(text);
        if (m_label->heightForWidth(m_label->width()) <= m_label->height())
            break;
    }
}

} // namespace quadwell
