#include "ui/screens/preferences/general_tab.h"

#include "ui/shell/settings.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>

namespace quadwell {

GeneralTab::GeneralTab(Services &services, QWidget *page)
    : PreferencesTab(services, page)
    , m_page(page)
{
}

void GeneralTab::fill(const Kit &kit, QVBoxLayout &content)
{
    content.addWidget(kit.panel(display(kit)));
    content.addWidget(kit.panel(sound(kit)));
    content.addWidget(kit.panel(play(kit)));
    content.addStretch();
}

bool GeneralTab::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange && m_fullScreen != nullptr)
        m_fullScreen->setChecked(m_page->window()->isFullScreen());
    return false;
}

QLayout *GeneralTab::display(const Kit &kit)
{
    const Form form(kit);
    // The English word stays, for whoever has landed in a language that they cannot read.
    const QString language = tr("Language");
    form.add("language", language == "Language" ? language : language + " / Language",
             languagePicker());
    form.add("theme", tr("Theme"), themePicker());
    addSwitch(form, "patterns", tr("Colour-blind patterns"), settings::kPatterns);
    addSwitch(form, "reducedMotion", tr("Reduced motion"), settings::kReducedMotion);
    QWidget *window = m_page->window();
    m_fullScreen =
        form.addSwitch("fullScreen", tr("Full screen"), window->isFullScreen(), [window](bool on) {
            if (on != window->isFullScreen())
                window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
        });
    window->installEventFilter(this);
    return form.layout();
}

QLayout *GeneralTab::sound(const Kit &kit)
{
    const Form form(kit);
    QSlider *effects = addVolume(form, "effectsVolume", tr("Effects volume"), settings::kVolume);
    const auto sample = [this, effects] {
        if (effects->hasFocus() && !effects->isSliderDown())
            services().sound.playSample();
    };
    connect(effects, &QSlider::valueChanged, this, sample);
    connect(effects, &QSlider::sliderReleased, this, sample);
    addVolume(form, "musicVolume", tr("Music volume"), settings::kMusicVolume);
    addSwitch(form, "music", tr("Play music"), settings::kMusicOn);
    addSwitch(form, "mute", tr("Mute all sound"), settings::kMuted);
    return form.layout();
}

QLayout *GeneralTab::play(const Kit &kit)
{
    const QList<int> lengths{kCountdown, kShortCountdown, 0};
    const Form form(kit);
    form.add("countdown", tr("Countdown before a game"),
             Kit::combo({},
                        {tr("Full", "countdown"), tr("Short", "countdown"), tr("Off", "countdown")},
                        int(lengths.indexOf(preferences().get(settings::kCountdownLength))),
                        [this, lengths](int index) {
                            preferences().set(settings::kCountdownLength, lengths[index]);
                        }));
    return form.layout();
}

QComboBox *GeneralTab::languagePicker()
{
    QStringList codes{QString()};
    QStringList names{tr("Follow the System")};
    for (const Language &language : languages()) {
        codes << language.code;
        names << language.nativeName;
    }
    return Kit::combo({}, names, int(codes.indexOf(services().language())),
                      [this, codes](int index) {
                          preferences().set(settings::kLanguage, codes[index]);
                          services().useLanguage(codes[index]);
                      });
}

QComboBox *GeneralTab::themePicker()
{
    QStringList ids;
    QStringList titles;
    for (const Look::ThemeEntry &theme : services().look.themes()) {
        ids << theme.id;
        titles << theme.title;
    }
    const QString chosen = services().look.themeId();
    return Kit::combo({}, titles, int(ids.indexOf(chosen)),
                      [this, ids](int index) { preferences().set(settings::kTheme, ids[index]); });
}

void GeneralTab::addSwitch(const Form &form, const char *id, const QString &title,
                           const Setting<bool> &setting)
{
    QCheckBox *box = form.addSwitch(id, title, preferences().get(setting),
                                    [this, &setting](bool on) { preferences().set(setting, on); });
    connect(&preferences(), &Preferences::changed, box,
            [this, box, &setting] { box->setChecked(preferences().get(setting)); });
}

QSlider *GeneralTab::addVolume(const Form &form, const char *id, const QString &title,
                               const Setting<int> &setting)
{
    QSlider *slider =
        form.addPercentage(id, title, preferences().get(setting),
                           [this, &setting](int volume) { preferences().set(setting, volume); });
    connect(&preferences(), &Preferences::changed, slider,
            [this, slider, &setting] { slider->setValue(preferences().get(setting)); });
    return slider;
}

} // namespace quadwell
