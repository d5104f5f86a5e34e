#pragma once

#include "ui/shell/sheet.h"

namespace quadwell {

/// One tab of the preferences. It keeps what the player has selected while the page is rebuilt.
class PreferencesTab : public QObject {
    Q_OBJECT

public:
    PreferencesTab(Services &services, QObject *parent)
        : QObject(parent)
        , m_services(services)
    {
    }

    virtual QString title() const = 0;
    virtual void fill(const Kit &kit, QVBoxLayout &content) = 0;

Q_SIGNALS:
    /// The tab wants to be built again.
    void changed();

protected:
    Services &services() const { return m_services; }
    Preferences &preferences() const { return m_services.preferences(); }

private:
    Services &m_services;
};

/// Every change takes effect and is saved at once.
class PreferencesPage : public Screen {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { General, Controls, Handling, Difficulty };

    PreferencesPage(Services &services, Navigator &navigator, Tab tab);

protected:
    void build() override;

private:
    QLayout *ownerLine();
    void fill(QVBoxLayout &content);

    QList<PreferencesTab *> m_tabs;
    int m_current;
    Sheet m_sheet{*this};
};

} // namespace quadwell
