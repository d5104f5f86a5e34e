#pragma once

#include "engine/modes/own_game.h"
#include "ui/widgets/form.h"

#include <QCoreApplication>

namespace quadwell {

/// The editor's rows of fields. Each changes the game at once, and none can make its rules invalid.
class GameFields {
    Q_DECLARE_TR_FUNCTIONS(GameFields)

public:
    /// `reshaped` says that other fields have changed, or come or gone.
    using Changed = std::function<void(bool reshaped)>;

    /// The game must outlive the fields.
    GameFields(const Kit &kit, OwnGame &game, Changed changed);

    QLayout *goal() const;
    QLayout *rules() const;
    QLayout *gravity() const;
    QLayout *well() const;
    QLayout *garbage() const;

private:
    void addNumber(const char *id, const QString &title, int &value,
                   const Form::Range &range) const;
    void addSwitch(const char *id, const QString &title, bool &value) const;
    /// A switch that brings further fields.
    void addPart(const char *id, const QString &title, int &value, int whenOn) const;
    void addChoice(const char *id, const QString &title, const QStringList &items, int current,
                   const std::function<void(OwnGame &, int)> &choose) const;
    void addNote(const QString &text) const;
    void addAims(OwnGame::Aim chosen) const;
    void addTarget(OwnGame::Aim aim) const;
    void addDelays() const;

    Kit m_kit;
    OwnGame &m_game;
    Changed m_changed;
    Form m_form;
};

} // namespace quadwell
