#pragma once

#include "ui/look/look.h"

#include <QWidget>

/// The pictures that the screens build from the theme's own tiles.
namespace quadwell {

/// The game's name, in blocks.
class Logo : public QWidget {
    Q_OBJECT

public:
    Logo(const Look &look, int height);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Look &m_look;
};

/// A piece, centred in a square of this many logical pixels.
QPixmap pieceIcon(const Look &look, int number, int size, double pixelRatio);

/// A player's initial on a tile of their colour.
QPixmap playerIcon(const Look &look, int colour, const QString &name, int size, double pixelRatio);
/// A faint stack along the bottom of a widget, low in the middle.
void paintSkyline(QWidget &widget, const Look &look, int cell);

} // namespace quadwell
