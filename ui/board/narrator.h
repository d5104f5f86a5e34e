#pragma once

#include "engine/model/game_model.h"

class QWidget;

namespace quadwell {

/// Makes a widget the well for a screen reader, and tells it what happens in a person's game.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(GameModel &model, QWidget *well);

private:
    QString wordsFor(const Event &event) const;
    static QString wordsFor(PieceType type, const Clear &clear);

    const GameModel &m_model;
};

} // namespace quadwell
