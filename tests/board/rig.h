#pragma once

#include "tests/support/play.h"
#include "ui/board/board_view.h"

#include <QApplication>
#include <QScreen>

namespace quadwell::test {

/// A board on its own, on a clock that the test moves.
struct BoardRig {
    explicit BoardRig(const Setup &setup, const Look::Options &options = {.themeId = "dark"},
                      QSize size = {720, 480})
        : look(options)
    {
        view.resize(size);
        view.show();
        model.start(setup);
        for (int i = 0; i < 3; ++i) // the first frame has no landscape
            frame();
    }

    /// What is on the screen this much later.
    QImage frame(Millis later = 0)
    {
        now += later;
        view.nextFrame();
        QApplication::processEvents();
        return shown();
    }

    /// What is on the screen without a further frame.
    QImage shown() const
    {
        QApplication::sendPostedEvents();
        return view.screen()
            ->grabWindow(view.winId())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    void tap(Button button, int seat = 0)
    {
        model.setButton(seat, button, true);
        model.setButton(seat, button, false);
    }

    Millis now = 0;
    GameModel model{[this] { return now; }};
    Look look;
    BoardView view{model, look};
};

/// An upright I hangs over the last column, and nothing falls by itself.
inline Setup readyToClear(const std::vector<std::string> &rows, const char *mode = "marathon",
                          std::string_view queue = "O")
{
    Setup setup = setupOf(mode);
    setup.rules.gravity = false;
    setup.start = positionOf(rows, queue);
    setup.start->piece = Piece{PieceType::I, Orientation::East, 9, 19};
    return setup;
}

} // namespace quadwell::test
