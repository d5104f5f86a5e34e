"""Prints what a screen reader gets from AT-SPI: each notification, and the role of each focus."""

import pyatspi


def on_showing(event):
    if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        print("say", event.source.name, flush=True)


def on_focus(event):
    if event.detail1:
        print("focus", event.source.getRoleName(), event.source.name, flush=True)


pyatspi.Registry.registerEventListener(on_showing, "object:state-changed:showing")
pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.getDesktop(0).getRole()  # waits until the registry is up
print("ready", flush=True)
pyatspi.Registry.start()
