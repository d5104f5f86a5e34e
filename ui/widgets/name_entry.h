#pragma once

#include "ui/widgets/kit.h"

class QLineEdit;

namespace quadwell {

/// A line of text that Enter accepts. Once a pad is used, a grid of letters appears under it.
/// Giving it the focus gives it to the field.
class NameEntry : public QWidget {
    Q_OBJECT

public:
    NameEntry(const Kit &kit, const QString &text);

    /// For its limit, placeholder and accessible name.
    QLineEdit &field() const { return *m_field; }
    /// Takes in what an input method is still composing, and emits accepted().
    void accept();

Q_SIGNALS:
    void edited(const QString &text);
    void accepted(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeGrid(const Kit &kit);
    QPushButton *makeKey(const QString &text, const Kit::Handler &onClick);
    void type(const QString &text);
    void erase();
    void setCapitals(bool capitals);
    bool takePad(QEvent &event);
    bool takeKey(const QObject *watched, QKeyEvent &event);

    QLineEdit *m_field;
    QList<QPushButton *> m_letters;
    QWidget *m_grid = nullptr;
    bool m_capitals = true;
};

} // namespace quadwell
