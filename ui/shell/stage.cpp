#include "ui/shell/stage.h"

#include "engine/session/game_session.h"
#include "ui/input/keyboard_filter.h"
#include "ui/input/pad_event.h"
#include "ui/look/style.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/arrows.h"
#include "ui/widgets/question.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStackedLayout>

namespace quadwell {
namespace {

constexpr QSizeF kSizeAtScaleOne{640, 700};
constexpr QSizeF kLeastRoom{600, 650}; ///< That every screen is made for, at scale one.
constexpr double kLeastScale = 0.8;
constexpr double kTextAtScaleOne = 15; ///< px, as in screens.qss
constexpr int kMostNotices = 2;
constexpr int kBannerTime = 4000;        ///< ms
constexpr int kBannerTimePerLetter = 50; ///< ms

} // namespace

Stage::Stage(Services &services)
    : m_services(services)
    , m_layout(new QStackedLayout(this))
{
    // The window's minimum size is ours to set, whatever a screen would like.
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_bannerTimer.setSingleShot(true);
    connect(&m_bannerTimer, &QTimer::timeout, this, &Stage::clearBanner);
    connect(&services.storage, &Storage::notice, this, &Stage::showNotice);
    connect(&services.storage, &Storage::noticeWithdrawn, this, [this](const QString &message) {
        if (m_notices.removeAll(message) > 0)
            updateBanner();
    });
    connect(&services.look, &Look::changed, this, &Stage::restyle);
    qApp->installEventFilter(this);
}

void Stage::add(Screen *screen)
{
    m_screens << screen;
    m_layout->addWidget(screen);
}

void Stage::push(const std::function<Screen *()> &make)
{
    if (top() != nullptr)
        top()->leave();
    Screen *screen = make();
    const auto twin = std::ranges::find(m_screens, screen->metaObject(), &Screen::metaObject);
    if (twin != m_screens.end())
        remove(*twin);
    add(screen);
    reveal();
}

void Stage::removeFrom(const Screen *screen)
{
    while (m_screens.contains(screen))
        remove(top());
}

void Stage::remove(Screen *screen)
{
    m_screens.removeOne(screen);
    screen->leave();

    m_layout->removeWidget(screen);
    screen->hide();
    screen->deleteLater();
}

void Stage::reveal()
{
    dismissQuestion();
    clearRemark();
    disconnect(m_nextGame);
    if (const GameSession *game = top()->session())
        m_nextGame = connect(game, &GameSession::started, this, &Stage::clearRemark);
    chooseScale();
    m_layout->setCurrentWidget(top());
    top()->resize(size());
    top()->enter(m_scale);
    m_screenChangedSincePress = true;
    placeBanner();
    Q_EMIT topChanged();
}

/// It was about the screen that is going.
void Stage::dismissQuestion()
{
    if (Question *question = Question::over(this))
        question->dismiss();
}

void Stage::showBanner(const QString &message)
{
    m_remark = message;
    beginBanner(message);
}

void Stage::showNotice(const QString &message)
{
    // One that is still being read stays, and the new one joins it.
    m_notices.removeAll(message);
    m_notices << message;
    if (m_notices.size() > kMostNotices)
        m_notices.removeFirst();
    beginBanner(message);
}

void Stage::beginBanner(const QString &message)
{
    updateBanner();
    m_bannerTimer.start(std::max(m_bannerTimer.remainingTime(),
                                 kBannerTime + kBannerTimePerLetter * int(message.size())));
    announce(this, message);
}

void Stage::clearRemark()
{
    if (!std::exchange(m_remark, {}).isEmpty())
        updateBanner();
}

void Stage::clearBanner()
{
    m_notices.clear();
    m_remark.clear();
    updateBanner();
}

void Stage::updateBanner()
{
    delete std::exchange(m_banner, nullptr);
    QStringList lines = m_notices;
    if (!m_remark.isEmpty())
        lines << m_remark;
    if (lines.isEmpty()) {
        m_bannerTimer.stop();
    } else {
        m_banner = Kit::centred(lines.join('\n'), "banner");
        m_banner->setObjectName("banner");
        m_banner->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_banner->setParent(this);
        m_banner->show();
    }
    placeBanner();
}

bool Stage::eventFilter(QObject *watched, QEvent *event)
{
    const bool key = event->type() == QEvent::KeyPress;
    if (key || event->type() == PadEvent::kType) {
        QWidget *focus = QApplication::focusWidget();
        if (watched != focus || !isAncestorOf(focus))
            return false;
        if (!isLeftOverFromPlay(*focus, *event))
            return key && steerControl(*focus, *static_cast<QKeyEvent *>(event));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ApplicationFontChange && watched == window())
        QMetaObject::invokeMethod(this, &Stage::followFont, Qt::QueuedConnection);
    // The second half of a double click must not land on a screen that the first half brought.
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType())
        m_screenChangedSincePress = false;
    if (event->type() == QEvent::Show && qobject_cast<Question *>(watched) != nullptr)
        m_screenChangedSincePress = true;
    return event->type() == QEvent::MouseButtonDblClick && m_screenChangedSincePress;
}

/// A run of presses that began on a board never reaches a question.
bool Stage::isLeftOverFromPlay(const QWidget &focus, const QEvent &event)
{
    if (event.type() == PadEvent::kType) {
        if (!static_cast<const PadEvent &>(event).down)
            return false;
    } else if (const int key = static_cast<const QKeyEvent &>(event).key();
               key == Qt::Key_Control || key == Qt::Key_Escape || key == Qt::Key_Tab) {
        return false;
    }
    const Millis now = m_services.clock();
    const bool leftOver = Question::over(this) != nullptr && now < m_quietAt;
    const bool onBoard = focus.property(KeyboardFilter::kOwnRepeat).toBool();
    m_quietAt = leftOver || onBoard ? now + kQuietTime : 0;
    return leftOver;
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    fitScale();
    placeBanner();
}

void Stage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        clearBanner();
    QWidget::changeEvent(event);
}

void Stage::fitScale()
{
    if (chooseScale() && top() != nullptr)
        top()->setScale(m_scale);
}

void Stage::followFont()
{
    chooseScale();
    restyle();
    top()->setScale(m_scale);
    placeBanner();
}

/// Grows with the window, and keeps text as large as the system's while there is room for that.
bool Stage::chooseScale()
{
    // In steps, since each one builds the screen again.
    const auto steps = [](double scale, int perUnit) {
        return std::floor(scale * perUnit + 0.001) / perUnit;
    };
    const double fit =
        std::min(width() / kSizeAtScaleOne.width(), height() / kSizeAtScaleOne.height());
    const double text = QFontInfo(QApplication::font()).pixelSize() / kTextAtScaleOne;
    double room = width() / kLeastRoom.width();
    if (top() != nullptr && top()->model() != nullptr) // a page can scroll instead
        room = std::min(room, height() / kLeastRoom.height());
    const double scale =
        std::min(std::max({kLeastScale, steps(fit, 10), text}), std::max(0.4, steps(room, 20)));
    if (std::exchange(m_scale, scale) == scale)
        return false;
    setProperty(Question::kScale, scale);
    restyle();
    return true;
}

void Stage::restyle()
{
    setStyleSheet(styleSheetFor(m_services.look.theme(), m_scale));
}

void Stage::placeBanner()
{
    // At the foot, where it hides no part of the well. A page makes room; a board must not jump.
    const int needed = m_banner != nullptr ? m_banner->heightForWidth(width()) : 0;
    setContentsMargins(0, 0, 0, top() != nullptr && top()->model() == nullptr ? needed : 0);
    if (m_banner == nullptr)
        return;
    m_banner->setGeometry(0, height() - needed, width(), needed);
    m_banner->raise();
}

} // namespace quadwell
