#include "ui/widgets/kit.h"

#include "ui/text/direction.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/mirroring.h"

#include <QComboBox>
#include <QKeyEvent>

namespace quadwell {
namespace {

constexpr int kRoomForASpace = 6;

class ScreenButton : public QPushButton {
public:
    using QPushButton::QPushButton;

    QSize sizeHint() const override
    {
        return layout() != nullptr ? layout()->sizeHint() : QPushButton::sizeHint();
    }

    QSize minimumSizeHint() const override
    {
        return layout() != nullptr ? layout()->minimumSize() : QPushButton::minimumSizeHint();
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (event->key() == Qt::Key_Space)
            QPushButton::keyPressEvent(event);
        else
            event->ignore();
    }

    /// A choice is undone by making another, not by clicking it again.
    void nextCheckState() override { }
};

} // namespace

QLabel *Kit::label(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setAlignment(sideFor(label->alignment()));
    label->setProperty("role", role);
    return label;
}

QLabel *Kit::paragraph(const QString &text, const char *role)
{
    QLabel *result = label(text, role);
    result->setWordWrap(true);
    // Qt shifts a wrapped right-to-left line by its last space, which can cut off a letter.
    if (mirrored())
        result->setContentsMargins(kRoomForASpace, 0, 0, 0);
    return result;
}

QLabel *Kit::centred(const QString &text, const char *role)
{
    QLabel *result = paragraph(text, role);
    result->setAlignment(Qt::AlignCenter);
    return result;
}

QPushButton *Kit::button(const QString &text, const Handler &onClick, const char *role)
{
    auto *button = new ScreenButton(inOwnDirection(text).replace('&', "&&"));
    button->setProperty("role", role);
    button->setCursor(Qt::PointingHandCursor);
    QObject::connect(button, &QPushButton::clicked, button, [onClick] { onClick(); });
    return button;
}

QPushButton *Kit::chip(const QString &text, bool chosen, const Handler &onClick)
{
    QPushButton *result = button(text, onClick);
    result->setCheckable(true);
    result->setChecked(chosen);
    return result;
}

QComboBox *Kit::combo(const QString &accessibleName, const QStringList &items, int current,
                      const std::function<void(int)> &onChoice)
{
    auto *box = new QComboBox;
    box->setAccessibleName(accessibleName);
    for (const QString &item : items)
        box->addItem(inOwnDirection(item));
    box->setCurrentIndex(current);
    QObject::connect(box, &QComboBox::activated, box, onChoice);
    return box;
}

QPushButton *Kit::card(const QString &title, const QString &description, const QString &note,
                       const QPixmap &picture, const Handler &onClick) const
{
    QPushButton *result = button({}, onClick, "card");
    result->setAccessibleName(title);
    result->setAccessibleDescription(description);
    result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout *words = column(1);
    QHBoxLayout *heading = row();
    QLabel *name = paragraph(title);
    name->setStyleSheet("font-weight: bold");
    heading->addWidget(name, 1);
    if (!note.isEmpty())
        heading->addWidget(label(note, "good"));
    words->addStretch();
    words->addLayout(heading);
    if (!description.isEmpty())
        words->addWidget(paragraph(description, "caption"));
    words->addStretch();

    QHBoxLayout *content = row();
    content->setContentsMargins(px(12), px(7), px(12), px(7));
    if (!picture.isNull()) {
        QLabel *icon = label({});
        icon->setPixmap(picture);
        content->addWidget(icon);
    }
    content->addLayout(words, 1);
    result->setLayout(content);
    return result;
}

QVBoxLayout *Kit::column(int spacing) const
{
    auto *layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(px(spacing));
    return layout;
}

QHBoxLayout *Kit::row(const QList<QWidget *> &widgets) const
{
    auto *layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(px(8));
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return layout;
}

QLayout *Kit::flow(const QList<QWidget *> &widgets, bool stretch) const
{
    auto *layout = new FlowLayout(px(7), stretch);
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return layout;
}

QGridLayout *Kit::grid(const QList<QWidget *> &widgets, int columns) const
{
    auto *layout = new QGridLayout;
    layout->setContentsMargins({});
    layout->setSpacing(px(8));
    for (int i = 0; i < widgets.size(); ++i)
        layout->addWidget(widgets[i], i / columns, i % columns);
    for (int i = 0; i < columns; ++i)
        layout->setColumnStretch(i, 1);
    return layout;
}

QGridLayout *Kit::figures(const QList<std::pair<QString, QString>> &figures, int columns) const
{
    QGridLayout *layout = grid({}, columns);
    for (int i = 0; i < figures.size(); ++i) {
        QVBoxLayout *pair = column(0);
        pair->addWidget(centred(figures[i].second, "heading"));
        pair->addWidget(centred(figures[i].first, "caption"));
        pair->addStretch();
        layout->addLayout(pair, i / columns, i % columns);
    }
    return layout;
}

QFrame *Kit::panel(QLayout *content) const
{
    auto *frame = new QFrame;
    frame->setProperty("role", "card");
    content->setContentsMargins(px(16), px(13), px(16), px(14));
    frame->setLayout(content);
    return frame;
}

} // namespace quadwell
