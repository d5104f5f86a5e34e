#pragma once

#include <QCoreApplication>

#include <string_view>

namespace quadwell {

/// The translated words for a badge, by its id.
class BadgeWords {
    Q_DECLARE_TR_FUNCTIONS(BadgeWords)

public:
    static QString title(std::string_view id);
    /// What earns it, in one line.
    static QString description(std::string_view id);
};

} // namespace quadwell
