#pragma once

#include "engine/solver/pattern.h"

#include <QCoreApplication>

namespace quadwell {

class SolverWords {
    Q_DECLARE_TR_FUNCTIONS(SolverWords)

public:
    static QString patternHelp();
    /// Names the character's position in the UTF-8 `text`, counted from 1.
    static QString patternError(const PatternError &error, const std::string &text);
    /// A share from 0 to 1. Only none and all are written as 0% and 100%.
    static QString percent(double share);
};

} // namespace quadwell
