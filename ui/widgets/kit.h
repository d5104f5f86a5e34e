#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QComboBox;
class QGridLayout;

namespace quadwell {

/// Makes the screens' parts at one scale. A `role` picks a rule of resources/screens.qss.
/// Labels and buttons show their text as it is, so a name like "<b>" or "A&B" stays text.
struct Kit {
    using Handler = std::function<void()>;

    double scale = 1;

    int px(int size) const { return qRound(size * scale); }

    static QLabel *label(const QString &text, const char *role = "");
    static QLabel *paragraph(const QString &text, const char *role = "");
    static QLabel *centred(const QString &text, const char *role = "");
    /// It leaves the arrow keys to its screen, which moves the focus by position.
    static QPushButton *button(const QString &text, const Handler &onClick, const char *role = "");
    /// One of a row of choices.
    static QPushButton *chip(const QString &text, bool chosen, const Handler &onClick);
    static QComboBox *combo(const QString &accessibleName, const QStringList &items, int current,
                            const std::function<void(int)> &onChoice);
    /// A large button with a title, a sentence, and perhaps a picture and a note such as a record.
    QPushButton *card(const QString &title, const QString &description, const QString &note,
                      const QPixmap &picture, const Handler &onClick) const;

    QVBoxLayout *column(int spacing = 10) const;
    QHBoxLayout *row(const QList<QWidget *> &widgets = {}) const;
    QLayout *flow(const QList<QWidget *> &widgets, bool stretch = false) const;
    QGridLayout *grid(const QList<QWidget *> &widgets, int columns) const;
    /// Titled numbers, in a grid.
    QGridLayout *figures(const QList<std::pair<QString, QString>> &figures, int columns) const;
    QFrame *panel(QLayout *content) const;
};

} // namespace quadwell
