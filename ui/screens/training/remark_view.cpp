#include "ui/screens/training/remark_view.h"

#include <QScrollBar>

namespace quadwell {

RemarkView::RemarkView(const Kit &kit, const Theme &theme, bool roomy)
    : m_place(Kit::paragraph({}, "caption"))
    , m_title(Kit::paragraph({}, roomy ? "title" : "heading"))
    , m_happened(Kit::paragraph({}))
    , m_followed(Kit::paragraph({}))
    , m_advice(Kit::paragraph({}))
    , m_advicePlate(new QFrame)
    , m_roomy(roomy)
{
    if (roomy) {
        for (QLabel *label : {m_happened, m_followed})
            label->setStyleSheet(QString("font-size: %1px").arg(kit.px(17)));
    }
    QVBoxLayout *advice = kit.column(1);
    advice->setContentsMargins(kit.px(11), kit.px(roomy ? 8 : 4), kit.px(11),
                               kit.px(roomy ? 9 : 5));
    advice->addWidget(Kit::label(tr("Next time"), "caption"));
    advice->addWidget(m_advice);
    m_advicePlate->setLayout(advice);
    m_advicePlate->setObjectName("advice");
    m_advicePlate->setStyleSheet(QString("#advice { background: %1; border-radius: %2px }")
                                     .arg(mixed(theme.panel, theme.accent, 0.14).name())
                                     .arg(int(kit.px(9) * theme.roundness())));

    QVBoxLayout *heading = kit.column(0);
    heading->addWidget(m_place);
    heading->addWidget(m_title);
    QVBoxLayout *content = kit.column(roomy ? 11 : 4);
    content->addLayout(heading);
    for (QWidget *part : QList<QWidget *>{m_happened, m_followed, m_advicePlate})
        content->addWidget(part);
    content->addStretch();
    auto *sheet = new QWidget;
    sheet->setObjectName("content");
    sheet->setLayout(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setWidget(sheet);
}

void RemarkView::setRemark(const QString &place, const Reasons::Remark &remark,
                           const QColor &colour)
{
    m_place->setText(remark.label.isEmpty() ? place : place + " · " + remark.label);
    m_title->setText(remark.title);
    m_title->setStyleSheet("color: " + colour.name());
    m_happened->setText(m_roomy ? remark.happened
                                : Reasons::joined({remark.happened, remark.followed}));
    m_followed->setText(remark.followed);
    m_followed->setVisible(m_roomy && !remark.followed.isEmpty());
    m_advice->setText(remark.advice);
    m_advicePlate->setVisible(!remark.advice.isEmpty());
    verticalScrollBar()->setValue(0);
    m_spoken = Reasons::joined({m_place->text() + '.', remark.title + '.', remark.happened,
                                remark.followed, remark.advice});
}

} // namespace quadwell
