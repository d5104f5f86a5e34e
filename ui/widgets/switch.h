#pragma once

#include "ui/widgets/kit.h"

#include <QCheckBox>

namespace quadwell {

/// A check box drawn as a knob in a track. Enter works it too, as a pad has no Space.
class Switch : public QCheckBox {
public:
    explicit Switch(const Kit &kit);

protected:
    bool hitButton(const QPoint &position) const override { return rect().contains(position); }
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace quadwell
