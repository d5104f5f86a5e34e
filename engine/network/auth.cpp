#include "engine/network/auth.h"

namespace quadwell::network {

QString generateCode()
{
    QString code;
    while (code.size() < kCodeDigitCount)
        code += QString::number(generateRandomNumber(10));
    return code;
}

QString normalizeCode(const QString &typed)
{
    QString code;
    for (const QChar letter : typed.normalized(QString::NormalizationForm_KC).toCaseFolded()) {
        if (letter.isDigit())
            code += QString::number(letter.digitValue());
        else if (!letter.isSpace() && letter != '-')
            code += letter;
    }
    return code;
}

std::string generateId()
{
    return generateRandomBytes(16).toHex().toStdString();
}

CPace startKeyExchange(CPace::Role role, const QByteArray &password, const Hello &hello)
{
    // The channel id authenticates the cleartext fields of `hello`.
    const QString channelId = QString("quadwell protocol %1 rules %2 %3")
                                  .arg(hello.versions.protocol)
                                  .arg(hello.versions.rules)
                                  .arg(hello.resume ? "resume" : "join");
    return {role, {password, channelId.toUtf8(), hello.sessionId, "guest", "host"}};
}

} // namespace quadwell::network
