#pragma once

#include <QAbstractNativeEventFilter>
#include <QHash>
#include <QObject>
#include <qt_windows.h>

namespace quadwell {

/// Edits Windows's key messages before Qt reads them.
///
/// Qt pairs presses, repeats and releases by virtual key and modifiers. So it takes both Shifts for
/// one key, takes a repeat for a new press once a modifier has changed, and drops the release of a
/// keypad key that Shift has given another meaning.
class KeyMender : public QObject, public QAbstractNativeEventFilter {
public:
    explicit KeyMender(QObject *parent);

    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;

private:
    struct Press {
        WPARAM virtualKey = 0;
        int modifiers = 0;
    };

    bool dropsPress(MSG &message);
    void mendRelease(MSG &message);

    QHash<quint32, Press> m_held; ///< By scan code.
};

} // namespace quadwell
