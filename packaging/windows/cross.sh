# shellcheck shell=bash
# Sourced by build and check. Moves to the top of the checkout.

# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# shellcheck source=packaging/windows/sdk.sh
source packaging/windows/sdk.sh

# cross_build TARGET... Builds in build/windows, after all that it needs.
cross_build() {
    install_for_game dpkg-dev make autoconf automake libtool mingw-w64-common
    install_mingw
    locate_sdk
    build_sdk
    configure build/windows "$mingw/bin/$triplet-g++" -S . -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_BINDIR=. -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    cmake --build build/windows --parallel "$(cores)" --target "$@"
}
