#pragma once

#include <QCoreApplication>

namespace quadwell {

/// What is said of the opponents on the ladder, by rung.
class RivalWords {
    Q_DECLARE_TR_FUNCTIONS(RivalWords)

public:
    static QString name(int rung);
    static QString description(int rung);
    /// Its style and its speed.
    static QString manner(int rung);
    /// From hundredths of a piece a second.
    static QString speed(int speed);
};

} // namespace quadwell
