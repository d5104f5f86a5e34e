#pragma once

#include "engine/modes/setup.h"
#include "engine/storage/storage.h"

#include <QJsonObject>

/// The files that a release wrote, and their values as it read them.
namespace quadwell::test::release {

QString pathOf(const QString &name, int release = 1);
const QJsonObject &expected(int release = 1);
/// Copies its home into empty folders.
void install(const Folders &folders, int release = 1);

/// Today's values, spelled as in expected.json.
QJsonObject describe(const Setup &setup);
QJsonObject describe(const Handling &handling);
QJsonObject describe(const Difficulty &difficulty);

} // namespace quadwell::test::release
