# shellcheck shell=bash
# Sourced by check and prove, after common.sh.

# Starts a new Windows on a private display, for a user whose name no single code page can spell.
# Sets `scratch` to a folder for other files. All of it ends with the calling script.
start_wine() {
    install_packages wine wine64 fonts-wine xvfb openbox
    scratch=$(mktemp -d)
    trap stop_wine EXIT
    Xvfb -displayfd 3 -screen 0 1600x1200x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    x_server=$!
    until [[ -s $scratch/display ]]; do
        kill -0 "$x_server"
        sleep 0.1
    done
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY WINEPREFIX=$scratch/windows USER='Zoë 李 Ж' LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
    # Nothing is downloaded, and nothing is added to this machine's menus.
    export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=d'
    unset QUADWELL_HOME WAYLAND_DISPLAY
    openbox &>/dev/null &
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init &>/dev/null
    wine winecfg -v win10 &>/dev/null
}

stop_wine() {
    wineserver --kill || true
    wineserver --wait || true
    kill "$x_server"
    rm -rf "$scratch"
}
