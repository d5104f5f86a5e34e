#include "ui/screens/preferences/preferences_page.h"

#include "ui/screens/preferences/controls_tab.h"
#include "ui/screens/preferences/difficulty_tab.h"
#include "ui/screens/preferences/general_tab.h"
#include "ui/screens/preferences/handling_tab.h"
#include "ui/text/words.h"

namespace quadwell {

PreferencesPage::PreferencesPage(Services &services, Navigator &navigator, Tab tab)
    : Screen(services, navigator)
    , m_tabs{new GeneralTab(services, this), new ControlsTab(services, this),
             new HandlingTab(services, this), new DifficultyTab(services, this)}
    , m_current(int(tab))
{
    for (const PreferencesTab *each : m_tabs)
        connect(each, &PreferencesTab::changed, this, &PreferencesPage::rebuild);
    connect(&services.household(), &Household::changed, this, &PreferencesPage::rebuildSoon);
}

void PreferencesPage::build()
{
    m_sheet.build(tr("Preferences"), [this](QVBoxLayout &content) { fill(content); });
}

QLayout *PreferencesPage::ownerLine()
{
    const Player player = services().household().current();
    QLabel *dot = Kit::label("●");
    dot->setStyleSheet("color: " + services().look.theme().tiles[player.colour].name());
    QHBoxLayout *line = kit().row({dot});
    line->addWidget(
        Kit::paragraph(
            tr("Keys, handling and countdown for: %1").arg(Words::playerTitle(player.name)),
            "muted"),
        1);
    return line;
}

void PreferencesPage::fill(QVBoxLayout &content)
{
    content.addLayout(ownerLine());
    QList<QWidget *> chips;
    for (int i = 0; i < m_tabs.size(); ++i) {
        chips << named(Kit::chip(m_tabs[i]->title(), i == m_current,
                                 [this, i] {
                                     m_current = i;
                                     rebuild();
                                 }),
                       QString("tab%1").arg(i));
    }
    focusFirst(chips[m_current]);
    content.addLayout(kit().flow(chips, true));
    m_tabs[m_current]->fill(kit(), content);
}

} // namespace quadwell
