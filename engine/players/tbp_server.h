#pragma once

#include "engine/bot/ponderer.h"

#include <QJsonObject>

namespace quadwell {

/// The built-in bot's side of TBP. It thinks from `start` on and answers `suggest` at once.
class TbpServer {
public:
    struct Response {
        std::optional<QJsonObject> reply;
        QString complaint; ///< About bad input, in English, for standard error.
        bool quit = false;
    };

    /// What a bot says unprompted at launch.
    static QJsonObject info(const QString &version);
    Response handle(const QByteArray &line);

private:
    QJsonObject suggestion() const;
    /// Returns the complaint, if any.
    QString change(const QString &type, const QJsonObject &message);

    std::optional<View> m_view;
    Ponderer m_ponderer;
};

} // namespace quadwell
