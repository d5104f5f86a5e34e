#!/usr/bin/env python3
"""Runs clang-tidy on sources of a finished build: tidy.py BUILD_DIRECTORY FILE...

Each of the build's translation units, usually a whole directory, is linted once, with Qt's headers
precompiled. A unit that has passed is skipped until its flags, a file of ours that it includes,
the configuration or the tool changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-22"
COMPILER = "clang++-22"
ROOT = Path(__file__).resolve().parent.parent
STAMPS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "quadwell-tidy"
INCLUDE = re.compile(r'^#\s*include "(.+)"', re.M)
# The flags that decide what the compiler sees. The others only affect code generation or warnings.
PARSER_FLAGS = ("-D", "-U", "-I", "-isystem", "-std", "-fPIC")
# The build's precompiled header that contains all of the others.
HEADER_TARGET = "pch_test_widgets"


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: tuple[str, ...]
    uses_qt: bool


@cache
def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def read_units(build_directory: Path) -> list[Unit]:
    units = []
    for entry in json.loads(read_text(build_directory / "compile_commands.json")):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = tuple(word for word in words if word.startswith(PARSER_FLAGS))
        units.append(Unit(Path(entry["file"]).resolve(), flags, "cmake_pch" in entry["command"]))
    return units


@cache
def find_included_files(source: Path) -> list[Path]:
    """Returns `source` and every file that it includes with quotes, directly or not."""
    files = [source]
    for path in files:
        for name in INCLUDE.findall(read_text(path)):
            for header in ((path.parent / name).resolve(), ROOT / name):
                if header.is_file() and header not in files:
                    files.append(header)
    return files


def find_own_sources(unit: Unit) -> list[Path]:
    return [path for path in find_included_files(unit.source)
            if path.suffix == ".cpp" and "_autogen/" not in path.as_posix()]


def compute_stamp_path(unit: Unit, tool_version: str) -> Path:
    parts = [tool_version, read_text(ROOT / ".clang-tidy"), read_text(Path(__file__)), *unit.flags]
    parts += [read_text(path) for path in find_included_files(unit.source)]
    content = "\0".join(parts).replace(str(ROOT), "")  # another clone shares the stamps
    return STAMPS / hashlib.sha256(content.encode()).hexdigest()


def precompile_header(units: list[Unit], output: Path) -> list[str]:
    """Compiles the header of HEADER_TARGET with Clang, and returns the flags that use it."""
    unit = next(unit for unit in units
                if unit.source.match(f"{HEADER_TARGET}.dir/cmake_pch.hxx.cxx"))
    subprocess.run([COMPILER, "-w", *unit.flags, "-fpch-instantiate-templates", "-x", "c++-header",
                    unit.source.with_suffix(""), "-o", output], check=True)
    return [*unit.flags, "-include-pch", str(output)]


def lint_unit(unit: Unit, header_flags: list[str], stamp_path: Path) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as file:
        # Only our own sources: a unity file also includes moc's output.
        file.writelines(f'#include "{path}" // NOLINT\n' for path in find_own_sources(unit))
        file.flush()
        result = subprocess.run(
            [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", file.name, "--", "-w",
             *unit.flags, *(header_flags if unit.uses_qt else [])],
            capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp_path.touch()
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    all_units = read_units(Path(sys.argv[1]))
    sources = {Path(name).resolve() for name in sys.argv[2:]}
    units = [unit for unit in all_units if sources.intersection(find_included_files(unit.source))]
    if unbuilt := sources.difference(*(find_included_files(unit.source) for unit in units)):
        print("Not part of the build, so they cannot be linted:", *unbuilt, file=sys.stderr)
        return 1

    tool_version = subprocess.check_output([TIDY, "--version"], text=True).split("\n")[0]
    STAMPS.mkdir(parents=True, exist_ok=True)
    stamp_paths = {unit: compute_stamp_path(unit, tool_version) for unit in units}
    stale = [unit for unit in units if not stamp_paths[unit].exists()]
    print(f"Linting {len(stale)} of {len(units)} translation units.", flush=True)
    if not stale:
        return 0
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        header_flags = precompile_header(all_units, Path(scratch) / "qt.pch")
        results = pool.map(lambda unit: lint_unit(unit, header_flags, stamp_paths[unit]), stale)
        return 0 if all(list(results)) else 1


if __name__ == "__main__":
    sys.exit(main())
