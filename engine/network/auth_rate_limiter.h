#pragma once

#include "engine/rules/rules.h"

#include <QHash>

namespace quadwell::network {

/// Exponential backoff after wrong codes, per address, so one client cannot lock out another.
class AuthRateLimiter {
public:
    static constexpr int kFreeAttemptCount = 5;
    static constexpr Millis kInitialBackoffMs = 5000; ///< Doubles with each further failure.
    /// Further addresses share one record, which bounds the total number of attempts.
    static constexpr qsizetype kMaxAddressCount = 64;

    /// Returns 0 if `address` may attempt a code at `now`.
    Millis getRemainingBackoff(const QString &address, Millis now) const
    {
        const Record record = m_records.value(getRecordKey(address));
        return record.failureCount < kFreeAttemptCount
                   ? 0
                   : std::max<Millis>(0, record.nextAttemptTime - now);
    }

    void recordFailure(const QString &address, Millis now)
    {
        constexpr int maxExponent = 10;
        Record &record = m_records[getRecordKey(address)];
        const int exponent = std::clamp(++record.failureCount - kFreeAttemptCount, 0, maxExponent);
        record.nextAttemptTime = now + (kInitialBackoffMs << exponent);
    }

private:
    struct Record {
        int failureCount = 0;
        Millis nextAttemptTime = 0;
    };

    QString getRecordKey(const QString &address) const
    {
        return m_records.size() < kMaxAddressCount || m_records.contains(address) ? address
                                                                                  : QString();
    }

    QHash<QString, Record> m_records;
};

} // namespace quadwell::network
