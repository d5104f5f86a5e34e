#pragma once

#include "ui/screens/preferences/preferences_page.h"

class QCheckBox;
class QSlider;

namespace quadwell {

class Form;

/// Language, look, sound and the countdown. It keeps in step with the menus.
class GeneralTab : public PreferencesTab {
    Q_OBJECT

public:
    GeneralTab(Services &services, QWidget *page);

    QString title() const override { return tr("General"); }
    void fill(const Kit &kit, QVBoxLayout &content) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *display(const Kit &kit);
    QLayout *sound(const Kit &kit);
    QLayout *play(const Kit &kit);
    QComboBox *languagePicker();
    QComboBox *themePicker();
    void addSwitch(const Form &form, const char *id, const QString &title,
                   const Setting<bool> &setting);
    QSlider *addVolume(const Form &form, const char *id, const QString &title,
                       const Setting<int> &setting);

    QWidget *m_page;
    QPointer<QCheckBox> m_fullScreen;
};

} // namespace quadwell
