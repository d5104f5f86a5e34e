#include "ui/look/look.h"

#include "ui/look/theme_file.h"
#include "ui/look/tiles.h"

#include <QApplication>
#include <QDir>
#include <QFileSystemWatcher>
#include <QPainter>
#include <QPointer>
#include <QStyleHints>
#include <QTimer>
#include <QWidget>

namespace quadwell {
namespace {

constexpr double kSceneryOnPages = 0.45;
constexpr int kSaveSettles = 150; ///< ms

QFileInfoList filesIn(const QString &folder)
{
    return folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.json"}, QDir::Files);
}

bool desktopIsDark(Look::Scheme told)
{
    // Read once: afterwards the application's palette is our own.
    static const bool darkPalette = QApplication::palette().window().color().lightness() < 128;
    if (told != Look::Scheme::Unknown)
        return told == Look::Scheme::Dark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return darkPalette;
}

} // namespace

Look::Look(const Options &options)
{
    setOptions(options);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { setOptions(Options(m_options)); });
#endif
}

void Look::setOptions(const Options &options)
{
    const QString lastGood = std::exchange(m_options, options).themeId;
    if (const Result<Theme> theme = load(options.themeId)) {
        m_theme = *theme;
    } else {
        m_options.themeId = lastGood;
        QTimer::singleShot(0, this, [this, error = theme.error] { Q_EMIT themeRefused(error); });
        if (!m_theme.text.isValid())
            m_theme = *load({});
    }
    m_backdrop.reset();
    QApplication::setPalette(m_theme.palette());
    Q_EMIT changed();
}

std::vector<Look::ThemeEntry> Look::builtInThemes()
{
    return {{{}, tr("Follow the System")},
            {"dark", tr("Dark")},
            {"light", tr("Light")},
            {"retro", tr("Retro")},
            {"contrast", tr("High Contrast")}};
}

std::vector<Look::ThemeEntry> Look::themes() const
{
    std::vector<ThemeEntry> entries = builtInThemes();
    for (const QFileInfo &file : filesIn(themeFolder()))
        entries.push_back({file.fileName().toLower(), file.completeBaseName()});
    return entries;
}

void Look::paintBackdrop(QWidget &page, const QRegion &dirty) const
{
    QPainter painter(&page);
    if (putsOffExtras(page)) {
        m_theme.paintBackground(painter, page.rect(), page.height());
        return;
    }
    const QSize pixels = page.size() * page.devicePixelRatioF();
    if (!m_backdrop || m_backdrop->size() != pixels) {
        Theme quiet = m_theme; // text stands straight on it
        quiet.scenery *= kSceneryOnPages;
        m_backdrop.emplace(quiet, Scene::numbered(0), pixels);
    }
    useDevicePixels(painter);
    for (const QRect &part : scaledOutward(dirty, page.devicePixelRatioF()))
        m_backdrop->paint(painter, part);
}

bool Look::putsOffExtras(QWidget &widget) const
{
    if (!m_firstFrameDone) {
        QTimer::singleShot(0, this, [this, waiting = QPointer(&widget)] {
            m_firstFrameDone = true;
            if (waiting)
                waiting->update();
        });
    }
    return !m_firstFrameDone;
}

Result<Theme> Look::load(const QString &id)
{
    const QString desktopTheme = desktopIsDark(m_options.desktop) ? "dark" : "light";
    if (id.isEmpty() || Theme::ids().contains(id))
        return {Theme::load(id.isEmpty() ? desktopTheme : id)};
    QFileInfo file(QDir(themeFolder()), id);
    for (const QFileInfo &each : filesIn(themeFolder())) {
        if (each.fileName().toLower() == id)
            file = each;
    }
    Result<Theme> theme = ThemeFile::read(file.filePath());
    if (theme || id == m_watchedId)
        watch(id, file.filePath());
    if (!theme)
        return {.error = tr("The theme %1 cannot be used. %2").arg(file.fileName(), theme.error)};
    return theme;
}

/// Whoever is editing a theme sees it change with each save.
void Look::watch(const QString &id, const QString &path)
{
    if (m_watcher == nullptr) {
        m_watcher = new QFileSystemWatcher(this);
        auto *settling = new QTimer(this); // an editor may empty the file first
        settling->setSingleShot(true);
        settling->setInterval(kSaveSettles);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, settling, qOverload<>(&QTimer::start));
        connect(settling, &QTimer::timeout, this, [this] { setOptions(Options(m_options)); });
    }
    m_watchedId = id;
    m_watcher->addPath(path);
}

} // namespace quadwell
