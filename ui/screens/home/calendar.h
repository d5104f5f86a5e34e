#pragma once

#include "ui/look/look.h"

#include <QDate>
#include <QWidget>

#include <set>

namespace quadwell {

/// One month, with a tile on each day whose challenge was completed.
class Calendar : public QWidget {
    Q_OBJECT

public:
    /// `month` is any day of it.
    Calendar(const Look &look, QDate month, QDate today, std::set<QDate> done, int dayHeight);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Look &m_look;
    QDate m_first;
    QDate m_today;
    std::set<QDate> m_done;
};

} // namespace quadwell
