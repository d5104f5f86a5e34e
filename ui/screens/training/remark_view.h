#pragma once

#include "ui/look/look.h"
#include "ui/text/reasons.h"
#include "ui/widgets/kit.h"

#include <QScrollArea>

namespace quadwell {

/// The coach's words on one move. It keeps its size whatever they are, and scrolls if it must.
class RemarkView : public QScrollArea {
    Q_OBJECT

public:
    RemarkView(const Kit &kit, const Theme &theme, bool roomy);

    /// `place` says which move it is.
    void setRemark(const QString &place, const Reasons::Remark &remark, const QColor &colour);
    QString spoken() const { return m_spoken; }

private:
    QLabel *m_place;
    QLabel *m_title;
    QLabel *m_happened;
    QLabel *m_followed;
    QLabel *m_advice;
    QFrame *m_advicePlate;
    QString m_spoken;
    bool m_roomy;
};

} // namespace quadwell
