#pragma once

#include "ui/widgets/kit.h"

class QCheckBox;
class QSlider;

namespace quadwell {

/// Rows of labelled fields. Each reports a change at once; `id` lets it keep the focus.
class Form {
public:
    struct Range {
        int least = 0;
        int most = 0;
        QString suffix;
        QString leastText; ///< Shown in place of the least value, if given.
        int step = 1;
    };

    explicit Form(const Kit &kit);

    QVBoxLayout *layout() const { return m_rows; }
    void add(const char *id, const QString &title, QWidget *field) const;
    void addNumber(const char *id, const QString &title, int value, const Range &range,
                   const std::function<void(int)> &onChange) const;
    QSlider *addPercentage(const char *id, const QString &title, int value,
                           const std::function<void(int)> &onChange) const;
    QCheckBox *addSwitch(const char *id, const QString &title, bool on,
                         const std::function<void(bool)> &onChange) const;

private:
    void addRow(const QString &title, QWidget *field, const char *id, QHBoxLayout *cell) const;

    Kit m_kit;
    QVBoxLayout *m_rows;
};

} // namespace quadwell
