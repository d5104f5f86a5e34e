# shellcheck shell=bash disable=SC2154 # toolchain.sh sets cache_directory and cross_gcc
# Builds Qt, SDL and libsodium for Windows from Debian's source packages, which match this machine's Qt tools.
# Sourced after common.sh.

toolchain=$PWD/packaging/windows/toolchain.cmake
mingw=$cache_directory/mingw-$cross_gcc
triplet=x86_64-w64-mingw32

# Puts conda-forge's MinGW on the PATH, after this system's own programs.
install_mingw() {
    install_from_conda "$mingw" "gxx_win-64=$cross_gcc"
    export QUADWELL_MINGW=$mingw PATH=$PATH:$mingw/bin
}

unused_qt_features=(
    sql dbus xml concurrent printsupport vulkan direct2d1_1 pkg_config androiddeployqt system_zlib
    jpeg gif pdf textodfwriter textmarkdownreader textmarkdownwriter tuiotouch
    tabletevent # Debian strips the headers that it needs
)

# Sets QUADWELL_WINDOWS_SDK, unless the user has. Each Qt and compiler has its own directory.
locate_sdk() {
    local qt
    qt=$(dpkg-query -W -f '${source:Upstream-Version}' qt6-base-dev-tools)
    : "${QUADWELL_WINDOWS_SDK:=$cache_directory/windows-qt-${qt%%+*}-gcc-$cross_gcc}"
    export QUADWELL_WINDOWS_SDK
}

# unpack_source PACKAGE FOLDER. apt gets lists of its own, so this needs no root and no deb-src line.
unpack_source() {
    local apt=$2.apt suite
    # shellcheck source=/dev/null
    suite=$(source /etc/os-release && echo "$VERSION_CODENAME")
    rm -rf "$apt" "$2"
    mkdir -p "$apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills in the fields
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Codename: $suite" "Identifier: Packages" | sort -u >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    (cd "$apt" && apt-get "${options[@]}" source --download-only "$1")
    dpkg-source --no-check --no-copy -x "$apt"/*.dsc "$2.part" >/dev/null
    mv "$2.part" "$2"
    rm -rf "$apt"
}

# build_library PACKAGE BUILD_FUNCTION OPTION... The function gets the work directory and the
# options. An interrupted build continues where it stopped.
build_library() {
    local package=$1 build_function=$2 sdk=$QUADWELL_WINDOWS_SDK
    local work=$sdk/work/$package notice=$sdk/licences/$package.txt
    shift 2
    [[ ! -f $notice ]] || return 0
    echo "Building $package for Windows in $sdk. This is done once."
    [[ -d $work/source ]] || unpack_source "$package" "$work/source"
    "$build_function" "$work" "$@"
    install -D -m 644 "$work/source/debian/copyright" "$notice"
}

build_with_cmake() {
    cmake -S "$1/source" -B "$1/build" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$QUADWELL_WINDOWS_SDK" \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.10 "${@:2}"
    cmake --build "$1/build" --parallel "$(cores)"
    cmake --install "$1/build" --strip >/dev/null
}

build_with_autotools() (
    cd "$1/source" || exit
    autoreconf --install
    ./configure --quiet --host="$triplet" --prefix="$QUADWELL_WINDOWS_SDK" \
        CC="$mingw/bin/$triplet-gcc" "${@:2}"
    make --silent --jobs="$(cores)" install
)

build_sdk() {
    local features=("${unused_qt_features[@]/#/-DFEATURE_}")
    build_library qt6-base build_with_cmake -DQT_QMAKE_TARGET_MKSPEC=win32-g++ \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DBUILD_WITH_PCH=ON -DINPUT_opengl=no \
        -DINPUT_openssl=no "${features[@]/%/=OFF}"
    # SDL 2.26 uses words that are keywords in C23, the compiler's default.
    build_library libsdl2 build_with_cmake -DSDL_STATIC=OFF -DSDL_TEST=OFF -DCMAKE_C_STANDARD=17
    build_library libsodium build_with_autotools --disable-shared --disable-ssp
}
