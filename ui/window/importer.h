#pragma once

#include "engine/storage/import_library.h"
#include "ui/shell/navigator.h"

#include <QPointer>
#include <QWidget>

namespace quadwell {

/// Sees files of TETR.IO through their import: progress, whose games they are, and what came of it.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(ImportLibrary &library, Navigator &navigator, QWidget &stage);

    /// Files that are given together are reported on together.
    void import(const QString &path);

Q_SIGNALS:
    /// A question or the list of games is about to cover the screen.
    void interrupting();

private:
    void take(const QString &file, const ImportLibrary::Report &report);
    void askForName();
    void conclude();

    ImportLibrary &m_library;
    Navigator &m_navigator;
    QWidget &m_stage;
    int m_underWay = 0;
    int m_rounds = 0;
    int m_added = 0;
    QStringList m_refusals;
    QList<QStringList> m_names; ///< Those of each file.
};

} // namespace quadwell
