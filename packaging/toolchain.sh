# shellcheck shell=bash
# Finds a compiler and a CMake that are recent enough. Sourced by common.sh.

minimum_gcc=16
minimum_clang=22
minimum_cmake=4.4
# The first libstdc++ with all of the C++23 library that Quadwell uses. Clang needs it too.
minimum_libstdcxx=15
# shellcheck disable=SC2034 # for the Windows and ARM64 builds
cross_gcc=15.2
cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/quadwell

is_version_at_least() { printf '%s\n' "$2" "${1:-0}" | sort --version-sort --check=quiet; }

# Prints "GCC 16" or "Clang 22" for compiler $1, or nothing if it cannot be run.
get_compiler_version() {
    local clang gcc library
    read -r clang gcc library < <(
        printf '#include <cstddef>\n__clang_major__ __GNUC__ _GLIBCXX_RELEASE\n' |
            "$1" -x c++ -E -P - 2>/dev/null | tail -n 1
    ) || return 0
    if [[ $clang == __* ]]; then
        echo "GCC $gcc"
    elif is_version_at_least "$library" "$minimum_libstdcxx"; then
        echo "Clang $clang"
    else
        echo "Clang $clang with libstdc++ $library"
    fi
}

is_recent_compiler() {
    local name version old_library
    read -r name version old_library <<<"$(get_compiler_version "$1")"
    case $name in
    GCC) ((version >= minimum_gcc)) ;;
    Clang) ((version >= minimum_clang)) && [[ -z $old_library ]] ;;
    *) false ;;
    esac
}

get_cmake_version() { { cmake --version 2>/dev/null || true; } | sed -n '1s/^cmake version //p'; }

# install_from_conda DIRECTORY PACKAGE... Does nothing if an earlier call has completed.
install_from_conda() {
    local directory=$1
    shift
    [[ ! -e $directory/.complete ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is not on the PATH. It is needed to get $* from conda-forge." >&2
        return 1
    fi
    echo "Installing $* from conda-forge in $directory"
    rm -rf "$directory"
    micromamba create --yes --quiet --prefix "$directory" --override-channels \
        --channel conda-forge "$@" || return
    touch "$directory/.complete"
}

# write_gcc_wrapper DIRECTORY MACHINE SYSROOT. conda-forge's GCC in DIRECTORY targets a system of
# its own. DIRECTORY/bin/c++ points it at the one in SYSROOT, which may have Debian's layout.
# builtin.specs keeps DIRECTORY out of the programs' RPATH.
write_gcc_wrapper() {
    local root=${3%/} multiarch=$2-linux-gnu
    cat >"$1/bin/c++.new" <<END
#!/bin/sh
exec "$1/bin/$2-conda-linux-gnu-g++" --sysroot="$root/" -specs=builtin.specs \\
    -idirafter "$root/usr/include/$multiarch" -B "$root/usr/lib/$multiarch" \\
    -Wl,--sysroot="$root/",-rpath-link,"$root/usr/lib/$multiarch:$root/lib/$multiarch" "\$@"
END
    chmod +x "$1/bin/c++.new"
    # An unchanged wrapper keeps its modification time, by which ccache identifies a compiler.
    cmp --silent "$1"/bin/c++{.new,} || mv "$1"/bin/c++{.new,}
}

install_conda_gcc() {
    local machine platform=linux-64
    machine=$(uname -m)
    [[ $machine == x86_64 ]] || platform=linux-$machine
    install_from_conda "$conda_gcc" "gxx_impl_$platform=$minimum_gcc" || return
    write_gcc_wrapper "$conda_gcc" "$machine" /
}

conda_gcc=$cache_directory/gcc-$minimum_gcc
conda_cmake=$cache_directory/cmake-$minimum_cmake

# Prints the path of the first compiler that is recent enough. CXX, if set, is the only candidate.
find_compiler() {
    local candidate candidates=(c++ "g++-$minimum_gcc" "clang++-$minimum_clang" "$conda_gcc/bin/c++")
    [[ -z ${CXX:-} ]] || candidates=("$CXX")
    for candidate in "${candidates[@]}"; do
        if is_recent_compiler "$candidate"; then
            command -v "$candidate"
            return
        fi
    done
}

# Decides where the compiler and CMake come from, and installs nothing. Sets `apt_tools` and
# `conda_tools` to those that are missing, or fails with a message that says what is needed.
check_toolchain() {
    local found unavailable=()
    apt_tools=() conda_tools=()
    if [[ -z $(find_compiler) ]]; then
        found=$(get_compiler_version "${CXX:-c++}")
        if [[ -z ${CXX:-} ]] && is_version_at_least "$(get_apt_version g++)" "$minimum_gcc"; then
            apt_tools+=(g++)
        elif [[ -z ${CXX:-} ]] && command -v micromamba >/dev/null; then
            conda_tools+=(gcc)
        else
            unavailable+=("GCC $minimum_gcc, or Clang $minimum_clang with libstdc++ $minimum_libstdcxx")
            unavailable[-1]+=" (${CXX:-c++} is ${found:-not installed})"
        fi
    fi
    found=$(get_cmake_version)
    if ! is_version_at_least "$found" "$minimum_cmake"; then
        if [[ -e $conda_cmake/.complete ]]; then
            conda_tools+=(cmake)
        elif is_version_at_least "$(get_apt_version cmake)" "$minimum_cmake"; then
            apt_tools+=(cmake)
        elif command -v micromamba >/dev/null; then
            conda_tools+=(cmake)
        else
            unavailable+=("CMake $minimum_cmake (cmake is ${found:-not installed})")
        fi
    fi
    ((${#unavailable[@]})) || return 0
    {
        echo "Nothing was installed. Quadwell needs:"
        printf '  %s\n' "${unavailable[@]}"
        echo "Install that, and name the compiler in CXX if it is not c++. Or unset CXX and put"
        echo "micromamba on the PATH: this script then takes what is missing from conda-forge."
    } >&2
    return 1
}

# Installs `conda_tools`. Only CMake's own programs go on the PATH, not its dependencies'.
install_conda_tools() {
    local tool
    for tool in "${conda_tools[@]}"; do
        if [[ $tool == gcc ]]; then
            install_conda_gcc || return
        else
            install_from_conda "$conda_cmake" "cmake>=$minimum_cmake" || return
            mkdir -p "$conda_cmake/path"
            ln -sf "$conda_cmake"/bin/{cmake,ctest,cpack} "$conda_cmake/path"
            PATH=$conda_cmake/path:$PATH
        fi
    done
}

# configure DIRECTORY COMPILER CMAKE_ARGUMENT... A cache of another compiler is discarded.
configure() {
    local directory=$1 compiler=$2 options=()
    shift 2
    grep -qsx "CMAKE_CXX_COMPILER:[A-Z]*=$compiler" "$directory/CMakeCache.txt" || options=(--fresh)
    cmake -B "$directory" --log-level=WARNING -DCMAKE_CXX_COMPILER="$compiler" "${options[@]}" "$@"
}
