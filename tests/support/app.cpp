#include "tests/support/app.h"

#include "ui/input/pad_event.h"
#include "ui/look/style.h"
#include "ui/screens/play/play_screen.h"
#include "ui/shell/settings.h"
#include "ui/widgets/question.h"

namespace quadwell::test {
namespace {

QWindow *keyboardWindow(const QWidget &fallback)
{
    QWindow *focused = QGuiApplication::focusWindow();
    return focused != nullptr ? focused : fallback.windowHandle();
}

} // namespace

App::App(Who who)
    : m_who(who)
{
    QApplication::setStyle(createStyle());
    launch();
}

App::~App()
{
    close();
}

void App::relaunch()
{
    close();
    launch();
}

void App::waitUntilGameLoaded() const
{
    if (!m_services->keeper.loading())
        return;
    m_services->keeper.flush();
    settle();
}

void App::launch()
{
    m_services = std::make_unique<Services>(
        Folders{m_home.filePath("config"), m_home.filePath("data")}, [this] { return m_now; },
        [this] { return m_dateTime; });
    m_services->countdown = false;
    m_services->sockets = &m_network.computer(kAddress);
    if (m_services->language().isEmpty())
        m_services->useLanguage("en");
    if (qEnvironmentVariableIntValue("QUADWELL_REDUCED_MOTION") != 0)
        preferences().set(settings::kReducedMotion, true);
    if (m_who == Who::Regular)
        preferences().set(settings::kTutorialOffered, true);
    m_window = std::make_unique<MainWindow>(*m_services);
    m_window->open();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not become active");
    m_services->keeper.flush();
    settle();
}

void App::close()
{
    m_window->close();
    m_window.reset();
    m_services.reset();
}

void App::play(const std::string &modeId)
{
    router().play({.modeId = modeId, .seed = 1});
    settle();
}

QString App::screenName() const
{
    return QString(top().metaObject()->className()).section("::", -1);
}

void App::wait(Millis time)
{
    // In steps, or the model would take it for a stall.
    for (const Millis end = m_now + time; m_now < end; model().catchUp())
        m_now = std::min(end, m_now + 500);
    // The one timer that the fake clock does not move.
    if (auto *delay = top().findChild<QTimer *>("resultsDelay");
        delay && delay->isActive() && time >= delay->interval()) {
        delay->stop();
        QMetaObject::invokeMethod(delay, "timeout");
    }
}

void App::setDateTime(const QDateTime &dateTime)
{
    m_dateTime = dateTime;
    m_services->dateWatcher.pollDate();
    settle();
}

void App::tap(int key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(keyboardWindow(*m_window), Qt::Key(key), modifiers);
    settle();
    waitUntilGameLoaded();
}

void App::tapPad(PadInput input)
{
    for (const bool down : {true, false})
        deliverPadInput(0, input, down, PadFamily::Xbox);
    settle();
}

void App::press(int key, bool repeat) const
{
    QTest::simulateEvent(keyboardWindow(*m_window), true, key, {}, {}, repeat);
}

void App::release(int key, bool repeat) const
{
    QTest::simulateEvent(keyboardWindow(*m_window), false, key, {}, {}, repeat);
}

void App::tapButton(Button button) const
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space,
                              Qt::Key_Up,   Qt::Key_Z,     Qt::Key_A,    Qt::Key_C};
    // Straight to the widget: the window system's way would paint after every key.
    QWidget *target = m_window->focusWidget();
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, keys[indexOf(button)], {});
        QApplication::sendEvent(target, &event);
    }
}

void App::stackTidily(int pieces, Millis timePerPiece)
{
    while (running() && game().tally().pieces < pieces) {
        for (const Button button : tidyKeys(game()))
            tapButton(button);
        tapButton(Button::HardDrop);
        wait(timePerPiece);
    }
    if (!running())
        wait(PlayScreen::kResultsDelay);
    settle();
}

void App::lose()
{
    while (running()) {
        tapButton(Button::HardDrop);
        wait(100);
    }
    wait(PlayScreen::kResultsDelay);
    wait(PlayScreen::kQuietTime);
    settle();
}

QAction *App::action(const QString &id) const
{
    return m_window->findChild<QAction *>(id);
}

void App::trigger(const QString &id) const
{
    action(id)->trigger();
    settle();
}

bool App::click(const QString &text) const
{
    const QWidget *root = Question::over(m_window.get());
    if (root == nullptr)
        root = &top();
    for (QAbstractButton *button : root->findChildren<QAbstractButton *>()) {
        if (!button->isVisible() || (button->text() != text && button->accessibleName() != text))
            continue;
        if (button->focusPolicy() == Qt::StrongFocus)
            button->setFocus();
        button->click();
        settle();
        waitUntilGameLoaded();
        return true;
    }
    return false;
}

bool App::shows(const QString &text) const
{
    return std::ranges::any_of(m_window->findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

void App::settle()
{
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace quadwell::test
