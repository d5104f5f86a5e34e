#pragma once

#include <QStringList>

namespace quadwell {

/// The options that every Qt program takes, such as -platform, in the one form that Qt knows.
class QtOptions {
public:
    /// Takes them out of the arguments, be they written with one dash or two, or with "=".
    static QtOptions takeFrom(QStringList &arguments);

    const QString &error() const { return m_error; }
    QString value(const QString &name) const;
    /// For QApplication, after the program's name.
    QByteArrayList arguments() const;

private:
    QStringList m_arguments;
    QString m_error;
};

} // namespace quadwell
