#include "ui/widgets/name_entry.h"

#include "ui/input/held_controls.h"
#include "ui/input/pad_event.h"
#include "ui/widgets/mirroring.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace quadwell {
namespace {

constexpr QStringView kLetters = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'";
// One row shows either. The signs are for queue patterns, addresses and a bot's command.
constexpr QStringView kDigits = u"1234567890";
constexpr QStringView kSigns = u"*,![]^:/_~";
constexpr int kKeyColumnCount = 10;

} // namespace

NameEntry::NameEntry(const Kit &kit, const QString &text)
    : m_field(new QLineEdit(text))
{
    m_field->setAccessibleName(tr("Name"));
    m_field->installEventFilter(this);
    setFocusProxy(m_field);
    connect(m_field, &QLineEdit::textEdited, this, &NameEntry::edited);

    QVBoxLayout *content = kit.column(6);
    setLayout(content);
    content->addWidget(m_field);
    m_grid = makeGrid(kit);
    content->addWidget(m_grid);
    m_grid->setVisible(padPressedLast());
    setCapitals(text.isEmpty());
}

void NameEntry::accept()
{
    QGuiApplication::inputMethod()->commit();
    Q_EMIT accepted(m_field->text());
}

QWidget *NameEntry::makeGrid(const Kit &kit)
{
    QGridLayout *keys = kit.grid({}, kKeyColumnCount);
    keys->setSpacing(kit.px(3));
    const auto addKeys = [&](QStringView characters, int firstRow) {
        QList<QPushButton *> added;
        for (int i = 0; i < characters.size(); ++i) {
            QPushButton *key = makeKey({}, [] { });
            key->setText(characters[i]); // with no marks of direction, since it is typed
            connect(key, &QPushButton::clicked, this, [this, key] { type(key->text()); });
            keys->addWidget(key, firstRow + i / kKeyColumnCount, i % kKeyColumnCount);
            added << key;
        }
        return added;
    };
    m_letters = addKeys(kLetters, 0);
    const int lastRow = keys->rowCount();
    const QList<QPushButton *> digits = addKeys(kDigits, lastRow);
    QPushButton *signs = makeKey("*#", [digits] {
        const QStringView shown = digits.front()->text() == kDigits.front() ? kSigns : kDigits;
        for (int i = 0; i < kKeyColumnCount; ++i)
            digits[i]->setText(shown[i]);
    });
    signs->setAccessibleName(tr("Symbols"));
    keys->addWidget(signs, lastRow - 1, kKeyColumnCount - 1);
    QPushButton *shift = makeKey("Aa", [this] { setCapitals(!m_capitals); });
    shift->setAccessibleName(tr("Capital letters"));
    const int row = keys->rowCount();
    keys->addWidget(shift, row, 0, 1, 1);
    keys->addWidget(makeKey(tr("Space"), [this] { type(" "); }), row, 1, 1, 3);
    keys->addWidget(makeKey(tr("Erase"), [this] { erase(); }), row, 4, 1, 3);
    keys->addWidget(makeKey(tr("Done"), [this] { accept(); }), row, 7, 1, 3);
    auto *grid = new QWidget;
    keepFromLeft(*grid); // its letters are Latin
    grid->setLayout(keys);
    return grid;
}

QPushButton *NameEntry::makeKey(const QString &text, const Kit::Handler &onClick)
{
    QPushButton *key = Kit::button(text, onClick);
    key->setProperty("compact", true);
    key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    key->installEventFilter(this);
    return key;
}

void NameEntry::type(const QString &text)
{
    m_field->insert(text);
    setCapitals(text == " ");
}

void NameEntry::erase()
{
    m_field->backspace();
    setCapitals(m_field->text().isEmpty());
}

void NameEntry::setCapitals(bool capitals)
{
    m_capitals = capitals;
    for (QPushButton *key : std::as_const(m_letters))
        key->setText(capitals ? key->text().toUpper() : key->text().toLower());
}

bool NameEntry::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == PadEvent::kType)
        return takePad(*event);
    return event->type() == QEvent::KeyPress && takeKey(watched, *static_cast<QKeyEvent *>(event));
}

bool NameEntry::takePad(QEvent &event)
{
    const auto &pad = static_cast<const PadEvent &>(event);
    if (!pad.down)
        return false;
    if (m_grid->isHidden()) {
        m_grid->show();
        m_letters.first()->setFocus();
    } else if (pad.input == PadInput::Start) {
        accept();
    } else if (pad.input == PadInput::X) {
        erase();
    } else {
        return false;
    }
    event.accept();
    return true;
}

bool NameEntry::takeKey(const QObject *watched, QKeyEvent &event)
{
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched != m_field) {
        // Whoever goes back to the keyboard just types.
        const bool typed = !event.text().isEmpty() && event.text().front().isPrint();
        if (!typed && key != Qt::Key_Backspace)
            return false;
        m_field->setFocus();
        QCoreApplication::sendEvent(m_field, &event);
        return true;
    }
    const bool nothingToAccept = enter && padPressedLast() && m_field->text().isEmpty();
    if (m_grid->isVisible() && (key == Qt::Key_Down || nothingToAccept))
        m_letters.first()->setFocus();
    else if (enter)
        accept();
    else
        return false;
    return true;
}

} // namespace quadwell
