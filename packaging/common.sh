# shellcheck shell=bash
# Sourced by play, check and .ci/run. Moves to the top of the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# shellcheck source=packaging/toolchain.sh
source packaging/toolchain.sh

game_packages=(
    binutils libc6-dev libsodium-dev ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libgl-dev libsdl2-dev libx11-dev libxkbcommon-dev qt6-qpa-plugins qt6-wayland
    qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(
    xvfb xauth xdotool openbox x11-xkb-utils python3 dbus at-spi2-core python3-pyatspi
    fonts-noto-core
)

oldest_qt=6.4

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Prints the newer of package $1's installed version and the one that apt offers, if there is either.
get_apt_version() {
    { LC_ALL=C apt-cache policy "$1" 2>/dev/null || true; } |
        sed -nE 's/^ *(Installed|Candidate): ([0-9]+:)?([0-9][0-9.]*).*/\3/p' | sort -V | tail -n 1
}

is_recent_qt() { is_version_at_least "$1" "$oldest_qt"; }

# Fails with an explanation unless apt's Qt will do, or the user has named another.
require_qt() {
    local version
    version=$(get_apt_version qt6-base-dev)
    if is_recent_qt "$version" || [[ ${CMAKE_PREFIX_PATH:-} ]]; then
        return
    fi
    cat >&2 <<END
Quadwell needs Qt $oldest_qt or newer, but this system's apt has ${version:+Qt }${version:-no Qt 6}. Nothing was installed.
Debian 12 and Ubuntu 24.04 are recent enough; Ubuntu 22.04 has only Qt 6.2.
To use a Qt from elsewhere, set CMAKE_PREFIX_PATH to its folder and try again.
END
    return 1
}

# Installs whichever of the named Debian packages are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt, so nothing is installed for you. Quadwell needs Ninja,"
        echo "Qt $oldest_qt or newer, SDL2 and libsodium. Debian calls the packages:"
        echo "  $*"
        return
    fi
    local package qt missing=() as_root=()
    qt=$(get_apt_version qt6-base-dev)
    if [[ $qt ]]; then
        require_qt || return
    fi
    for package; do
        if [[ $package == qt6-* && $qt ]] && ! is_recent_qt "$qt"; then
            continue # the user has named another
        fi
        if ! is_installed "$package" || [[ " ${apt_tools[*]:-} " == *" $package "* ]]; then
            missing+=("$package")
        fi
    done
    if is_recent_qt "$qt" && is_installed qt6-base-dev &&
        ! is_recent_qt "$(dpkg-query -W -f '${Version}\n' qt6-base-dev | head -n 1)"; then
        missing+=(qt6-base-dev) # an upgrade
    fi
    ((${#missing[@]})) || return 0

    echo "These packages will be installed with apt: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and sudo is missing. Run this as root, then try again:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    require_qt || return # a fresh system knows its versions only after the update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}"
}

# Installs the toolchain, the game's packages and the Debian packages named.
install_for_game() {
    check_toolchain
    install_packages "${apt_tools[@]}" "${game_packages[@]}" "$@"
    apt_tools=()
    install_conda_tools
}
install_for_tests() { install_for_game "${test_packages[@]}"; }
cores() { getconf _NPROCESSORS_ONLN; }
