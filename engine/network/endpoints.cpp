#include "engine/network/endpoints.h"

#include <QUrl>

namespace quadwell::network {

std::optional<Endpoint> parseEndpoint(const QString &typed)
{
    constexpr qsizetype longest = 270;
    if (typed.size() > longest)
        return std::nullopt;
    // An input method for Chinese or Japanese gives wide digits, colons and full stops.
    QString text = typed.normalized(QString::NormalizationForm_KC).replace(u'。', '.').trimmed();
    for (QChar &letter : text) {
        if (letter.isDigit())
            letter = QChar('0' + letter.digitValue());
    }
    const bool bareIpv6 = text.count(':') > 1 && !text.startsWith('[');
    QUrl url;
    url.setAuthority(bareIpv6 ? '[' + text + ']' : text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0)
        return std::nullopt;
    return Endpoint{url.host(), quint16(url.port(kUsualPort))};
}

QString textOf(const Endpoint &endpoint)
{
    if (endpoint.port == kUsualPort)
        return endpoint.host;
    return QString(endpoint.host.contains(':') ? "[%1]:%2" : "%1:%2")
        .arg(endpoint.host, QString::number(endpoint.port));
}

} // namespace quadwell::network
