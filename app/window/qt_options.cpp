#include "app/window/qt_options.h"

namespace quadwell {

QtOptions QtOptions::takeFrom(QStringList &arguments)
{
    const QStringList switches{"-dograb", "-nograb",      "-reverse",
                               "-sync",   "-testability", "-widgetcount"};
    const QStringList withValue{
        "-display",         "-geometry",           "-icon",          "-name",
        "-platform",        "-platformpluginpath", "-platformtheme", "-plugin",
        "-qwindowgeometry", "-qwindowicon",        "-qwindowtitle",  "-session",
        "-style",           "-stylesheet",         "-title",         "-visual"};
    QtOptions options;
    for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--";) {
        const QString argument = arguments[i].mid(arguments[i].startsWith("--") ? 1 : 0);
        const QString name = argument.section('=', 0, 0);
        if (!switches.contains(argument) && !withValue.contains(name)) {
            ++i;
            continue;
        }
        arguments.removeAt(i);
        options.m_arguments << name;
        if (switches.contains(name))
            continue;
        if (argument != name)
            options.m_arguments << argument.section('=', 1);
        else if (i < arguments.size())
            options.m_arguments << arguments.takeAt(i);
        else
            options.m_error = QString("Missing value after '%1'.").arg(name);
    }
    return options;
}

QString QtOptions::value(const QString &name) const
{
    const qsizetype at = m_arguments.lastIndexOf('-' + name);
    return at < 0 ? QString() : m_arguments.value(at + 1);
}

QByteArrayList QtOptions::arguments() const
{
    QByteArrayList result;
    for (const QString &argument : m_arguments)
        result << argument.toLocal8Bit();
    return result;
}

} // namespace quadwell
