#include "ui/widgets/form.h"

#include "ui/text/formats.h"
#include "ui/widgets/mirroring.h"
#include "ui/widgets/switch.h"

#include <QSlider>
#include <QSpinBox>

namespace quadwell {
namespace {

constexpr int kFieldWidth = 250;
constexpr int kNumberWidth = 150;

} // namespace

Form::Form(const Kit &kit)
    : m_kit(kit)
    , m_rows(kit.column(5))
{
}

void Form::addRow(const QString &title, QWidget *field, const char *id, QHBoxLayout *cell) const
{
    field->setObjectName(id);
    field->setAccessibleName(title);
    cell->insertWidget(0, Kit::paragraph(title), 1);
    m_rows->addLayout(cell);
}

void Form::add(const char *id, const QString &title, QWidget *field) const
{
    field->setFixedWidth(m_kit.px(kFieldWidth));
    addRow(title, field, id, m_kit.row({field}));
}

void Form::addNumber(const char *id, const QString &title, int value, const Range &range,
                     const std::function<void(int)> &onChange) const
{
    auto *box = new QSpinBox;
    box->setRange(range.least, range.most);
    box->setSingleStep(range.step);
    box->setSuffix(range.suffix);
    box->setSpecialValueText(range.leastText);
    box->setValue(value);
    box->setAlignment(sideFor(box->alignment()));
    QObject::connect(box, &QSpinBox::valueChanged, box, onChange);
    box->setFixedWidth(m_kit.px(kNumberWidth));
    addRow(title, box, id, m_kit.row({box}));
}

QSlider *Form::addPercentage(const char *id, const QString &title, int value,
                             const std::function<void(int)> &onChange) const
{
    auto *slider = new QSlider(Qt::Horizontal);
    keepFromLeft(*slider); // as with a number, Right means more
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(value);
    QLabel *number = Kit::label(formatNumber(value), "muted");
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    number->setFixedSize(m_kit.px(36), m_kit.px(32));
    slider->setFixedWidth(m_kit.px(kFieldWidth - 44));
    QObject::connect(slider, &QSlider::valueChanged, number, [number, onChange](int now) {
        number->setText(formatNumber(now));
        onChange(now);
    });
    addRow(title, slider, id, m_kit.row({slider, number}));
    return slider;
}

QCheckBox *Form::addSwitch(const char *id, const QString &title, bool on,
                           const std::function<void(bool)> &onChange) const
{
    auto *box = new Switch(m_kit);
    box->setChecked(on);
    QObject::connect(box, &QCheckBox::toggled, box, onChange);
    addRow(title, box, id, m_kit.row({box}));
    return box;
}

} // namespace quadwell
