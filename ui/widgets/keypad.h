#pragma once

#include "ui/widgets/kit.h"

class QLineEdit;

namespace quadwell {

/// A line of figures, with keys under it for a pad or a mouse. The keyboard just types.
class Keypad : public QWidget {
    Q_OBJECT

public:
    /// `extraKeys` are up to two characters beside the digits.
    Keypad(const Kit &kit, const QString &text, const QString &extraKeys = {});

    QLineEdit &field() const { return *m_field; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_field;
};

} // namespace quadwell
