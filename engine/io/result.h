#pragma once

#include <QString>

#include <optional>

namespace quadwell {

/// A value, or a translated sentence that says why there is none.
template <class T>
struct Result {
    std::optional<T> value;
    QString error;

    explicit operator bool() const { return value.has_value(); }
    const T &operator*() const { return *value; }
    const T *operator->() const { return &*value; }
};

} // namespace quadwell
