#pragma once

#include "engine/io/result.h"
#include "ui/look/backdrop.h"

#include <QObject>

class QFileSystemWatcher;

namespace quadwell {

/// How the game looks right now. Painters read it and repaint when it changes.
class Look : public QObject {
    Q_OBJECT

public:
    /// Numbered as the desktop portal does.
    enum class Scheme : std::uint8_t { Unknown, Dark, Light };

    struct Options {
        QString themeId; ///< Empty follows the desktop's light or dark.
        bool patterns = false;
        bool reducedMotion = false;
        QString themeFolder; ///< Where players put their own.
        Scheme desktop = Scheme::Unknown;
    };

    struct ThemeEntry {
        QString id;
        QString title;
    };

    explicit Look(const Options &options);

    /// Also sets the application's palette. A theme that cannot be used leaves the last good one.
    void setOptions(const Options &options);
    const Theme &theme() const { return m_theme; }
    /// Of the theme in use.
    const QString &themeId() const { return m_options.themeId; }
    static std::vector<ThemeEntry> builtInThemes();
    /// All that can be chosen. It lists the folder, so call it only when the list is shown.
    std::vector<ThemeEntry> themes() const;
    const QString &themeFolder() const { return m_options.themeFolder; }
    bool patterns() const { return m_options.patterns; }
    bool reducedMotion() const { return m_options.reducedMotion; }

    /// Fills a page with a still landscape. Call it from the page's paint event.
    void paintBackdrop(QWidget &page, const QRegion &dirty) const;
    /// True for the program's first frame, which does not wait for a landscape or key hints. The
    /// widget is then painted again.
    bool putsOffExtras(QWidget &widget) const;

Q_SIGNALS:
    void changed();
    /// Translated text for a banner. Never sent before the event loop runs.
    void themeRefused(const QString &message);

private:
    Result<Theme> load(const QString &id);
    void watch(const QString &id, const QString &path);

    Options m_options;
    Theme m_theme;
    QFileSystemWatcher *m_watcher = nullptr;
    QString m_watchedId;
    mutable std::optional<Backdrop> m_backdrop;
    mutable bool m_firstFrameDone = false;
};

} // namespace quadwell
