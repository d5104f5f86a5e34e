#!/usr/bin/env bash
# Runs play and check against stubs of apt, sudo, micromamba, the compiler and CMake, so nothing is
# installed or built.
set -euo pipefail
packaging=$(cd "$(dirname "$0")/../../packaging" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
stubs=$scratch/bin
mkdir "$stubs" "$scratch/conda"
for tool in bash cat chmod cmp cp dirname env grep head ln mkdir mv rm sed sort tail touch uname; do
    ln -s "$(command -v "$tool")" "$stubs"
done

write_stub() {
    {
        echo '#!/bin/sh'
        cat
    } >"$stubs/$1"
    chmod +x "$stubs/$1"
}
write_stub sudo <<'END'
exec "$@"
END
write_stub getconf <<<'echo 2'
write_stub apt-get <<'END'
echo "ran apt-get $*"
[ "$1" != update ] || touch "$0.updated"
END
write_stub apt-cache <<'END'
[ ! -e "${0%-cache}-get.updated" ] || CANDIDATE=${UPDATED:-$CANDIDATE}
[ "$2" = qt6-base-dev ] || INSTALLED= CANDIDATE=$TOOL_CANDIDATE
printf '%s:\n  Installed: %s\n  Candidate: %s\n' "$2" "${INSTALLED:-(none)}" "${CANDIDATE:-(none)}"
END
write_stub dpkg-query <<'END'
[ "$INSTALLED" ] || exit 1
case $3 in *Version*) echo "$INSTALLED" ;; *) echo installed ;; esac
END
# COMPILER holds the values of __clang_major__, __GNUC__ and _GLIBCXX_RELEASE.
write_stub c++ <<'END'
[ "$COMPILER" ] && echo "$COMPILER"
END
write_stub cmake <<'END'
[ "$1" != --version ] || { echo "cmake version $CMAKE"; exit; }
echo "ran cmake $*"
exit 9
END
write_stub ../conda/micromamba <<'END'
echo "ran micromamba $*"
mkdir -p "$5/bin"
printf '#!/bin/sh\necho __clang_major__ 16 16\n' >"$5/bin/$(uname -m)-conda-linux-gnu-g++"
printf '#!/bin/sh\necho "ran the cmake of conda-forge $*"\nexit 9\n' >"$5/bin/cmake"
chmod +x "$5"/bin/*
END

# expect STATUS EXPECTED_PATTERN FORBIDDEN_TEXT VARIABLE=VALUE... Status 9 means that CMake ran.
expect() {
    local script output status
    for script in play check; do
        rm -rf "$stubs/apt-get.updated" "$scratch/cache"
        status=0
        output=$(env -i PATH="$stubs" XDG_CACHE_HOME="$scratch/cache" CMAKE=4.4.0 \
            COMPILER='__clang_major__ 16 16' "${@:4}" "$packaging/$script" 2>&1) || status=$?
        if [[ $status != "$1" || $output != *$2* || $output == *"$3"* ]]; then
            printf '%s with %s ended with %s:\n%s\n' "$script" "${*:4}" "$status" "$output"
            exit 1
        fi
    done
}

old=6.2.4+dfsg-2ubuntu1.1
recent=6.4.2+dfsg-10
expect 1 'needs Qt 6.4*has Qt 6.2.4.*Ubuntu 22.04' 'ran apt-get' CANDIDATE=$old
expect 1 'has Qt 6.2.4' 'ran apt-get' INSTALLED=$old CANDIDATE=$old
expect 1 'apt-get update*has Qt 6.2.4' 'apt-get install' UPDATED=$old
expect 1 'has no Qt 6' 'apt-get install'
expect 9 'apt-get install*qt6-base-dev' 'needs Qt' CANDIDATE=$recent
expect 9 'apt-get install*qt6-base-dev' 'needs Qt' UPDATED=6.10.0-1
expect 9 'apt-get install*qt6-base-dev' 'needs Qt' INSTALLED=$old CANDIDATE=$recent
expect 9 'ran cmake' 'ran apt-get' INSTALLED=$recent
expect 9 'apt-get install*ninja-build' 'qt6-' CANDIDATE=$old CMAKE_PREFIX_PATH=/opt/qt

gcc12='__clang_major__ 12 12'
expect 1 'needs:*GCC 16, or Clang 22*c++ is GCC 12*micromamba' 'ran ' CANDIDATE=$recent COMPILER="$gcc12"
expect 1 'c++ is not installed*CMake 4.4 (cmake is 3.25.1)' 'ran ' CANDIDATE=$recent COMPILER= CMAKE=3.25.1
expect 1 'c++ is Clang 19' 'CMake 4.4' CANDIDATE=$recent COMPILER='19 4 16'
expect 1 'c++ is Clang 22 with libstdc++ 12' 'ran ' CANDIDATE=$recent COMPILER='22 4 12'
expect 9 'ran cmake' 'needs' INSTALLED=$recent COMPILER='22 4 16' CMAKE=4.10.0
expect 9 'apt-get install*g++ cmake' 'needs' INSTALLED=$recent COMPILER="$gcc12" CMAKE=3.25.1 \
    TOOL_CANDIDATE=4:16.1.0-1

with_micromamba=PATH=$stubs:$scratch/conda
expect 9 'gxx_impl_*=16*cmake>=4.4*cmake of conda-forge*COMPILER=*/gcc-16/bin/c++' 'needs' \
    "$with_micromamba" INSTALLED=$recent COMPILER="$gcc12" CMAKE=3.25.1
expect 9 'cmake>=4.4*cmake of conda-forge' 'gxx_impl' "$with_micromamba" INSTALLED=$recent CMAKE=3.25.1
expect 9 'ran cmake' 'ran micromamba' "$with_micromamba" INSTALLED=$recent
expect 1 'c++ is GCC 12' 'ran ' "$with_micromamba" INSTALLED=$recent COMPILER="$gcc12" CXX=c++
expect 1 'has Qt 6.2.4' 'ran ' "$with_micromamba" CANDIDATE=$old COMPILER="$gcc12"
