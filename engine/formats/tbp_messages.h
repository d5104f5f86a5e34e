#pragma once

#include "engine/movegen/view.h"

#include <QJsonObject>

/// TBP, the line-based JSON protocol that falling-block bots speak.
namespace quadwell::tbp {

/// No honest message comes near this many bytes.
inline constexpr qsizetype kLongestLine = 1 << 20;

/// Nothing unless the line is a JSON object with a string `type`.
std::optional<QJsonObject> parseMessage(const QByteArray &line);
/// Without the line end.
QByteArray lineOf(const QJsonObject &message);

QJsonValue toJson(PieceType type);
QJsonObject toJson(const Move &move);
QJsonObject startMessage(const View &view);

std::optional<PieceType> parsePiece(const QJsonValue &value);
/// The protocol leaves hold to be inferred, so it is not set.
std::optional<Move> parseMove(const QJsonValue &value);
/// On failure, `problem` names the field at fault in English.
std::optional<View> parseStart(const QJsonObject &message, QString &problem);

} // namespace quadwell::tbp
