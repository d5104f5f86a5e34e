#pragma once

#include "tests/support/app.h"

namespace quadwell::test {

/// A screen, or a part of one, and the buttons that lead there from Home, by their object names.
struct Place {
    QString screen;
    QStringList presses;

    QByteArray name() const { return (screen + ':' + presses.join('/')).toUtf8(); }
};

/// Every kind of screen is among them.
QList<Place> allPlaces();

/// Plays a game, so that the lists have a row, and returns to Home.
void furnish(App &app);
/// With the mouse. False if the screen does not come to show such a button.
bool press(const App &app, const QString &button);
/// From Home. False if it ends up elsewhere.
bool goTo(const App &app, const Place &place);

} // namespace quadwell::test
