#!/usr/bin/env bash
# The half of packaging/prove that runs inside the new system. The argument names a function.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
as_player() { runuser --login player --command "$*"; }
on_screen() {
    as_player "xvfb-run -a -s '-screen 0 1280x900x24 -fbdir /tmp' bash /proof/prove-inside.sh $1"
}

prepare() {
    mount -t proc proc /proc
    printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d # start no services
    chmod +x /usr/sbin/policy-rc.d
    echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/throwaway
    useradd --create-home --shell /bin/bash player
    apt-get update -qq
}

# Starts a command and waits for the game's window. Sets `game` to the process.
launch() {
    "$@" &
    game=$!
    until xdotool search --onlyvisible --name Quadwell windowfocus 2>/dev/null; do
        kill -0 "$game"
        sleep 1
    done
    sleep 2
}

close_game() {
    cp /tmp/Xvfb_screen0 /tmp/screen.xwd
    kill "$game"
    wait "$game" || true
}

has_score() { [[ $(quadwell-cli scores --json) == *'"marathon"'* ]]; }

play_and_restart() {
    if has_score; then
        echo "There is a score before any game." >&2
        return 1
    fi
    launch quadwell --language zh_CN --mode marathon --no-countdown
    for _ in {1..60}; do
        has_score && break
        xdotool key space
        sleep 0.3
    done
    sleep 2
    close_game
    mv /tmp/screen.xwd /tmp/results.xwd
    launch quadwell
    close_game
    mv /tmp/results.xwd /tmp/screen.xwd
    quadwell-cli scores
    has_score
}

fail() {
    echo "$*" >&2
    return 1
}

data=$HOME/.local/share/quadwell

# A row's facts. Its rank may change, as new games come in.
rows() { jq --compact-output '.[] | {id, name, mode, difficulty, score, lines, time, date}' | sort; }

pieces_in_unfinished_games() {
    for file in "$data"/unfinished/*.qwreplay; do quadwell-cli verify "$file"; done |
        jq --slurp 'map(.pieces) | add'
}

drop_pieces() {
    for ((piece = 0; piece < $1; piece++)); do
        xdotool key space
        sleep 0.3
    done
}

# Starts on the home folder of one release, goes on with an unfinished game and plays a new one.
open_released_home() {
    local home=$1 before file
    mkdir -p ~/.config ~/.local/share
    cp -r "$home/config" ~/.config/quadwell
    cp -r "$home/data" "$data"
    jq --raw-output .scores.json "$home/expected.json" | rows >~/rows
    [[ -s ~/rows ]]
    quadwell-cli scores --json | rows | diff ~/rows -

    before=$(pieces_in_unfinished_games)
    launch quadwell --no-countdown
    xdotool key Return
    sleep 2
    drop_pieces 3
    close_game
    (($(pieces_in_unfinished_games) > before)) || fail "No unfinished game went on."

    before=$(quadwell-cli scores --json | jq length)
    launch quadwell --mode marathon --no-countdown
    drop_pieces 40
    close_game
    (($(quadwell-cli scores --json | jq length) > before)) || fail "The new game has no score."
    [[ -z $(quadwell-cli scores --json | rows | comm -23 ~/rows -) ]] || fail "A score was lost."
    for file in "$home"/data/replays/*.qwreplay; do
        quadwell-cli verify "$data/replays/${file##*/}" >/dev/null
    done
    [[ -z $(find ~ -name '*.damaged-*') ]] || fail "A file was set aside as damaged."
    echo "Release ${home##*/}: $(wc -l <~/rows) scores kept, every replay verified, two games played."
    rm -r ~/.config/quadwell "$data"
}

open_released_homes() {
    for home in /proof/released/*; do
        open_released_home "$home"
    done
}

play_from_source() {
    cd quadwell
    launch packaging/play
    echo "packaging/play opened the window after $SECONDS s."
    close_game
    PATH=$PWD/build/release/bin:$PATH play_and_restart
}

prove_package() {
    prepare
    install /proof/quadwell_*.deb
    # Before the test's own tools can bring in a library that the package forgot.
    as_player "quadwell --version && quadwell-cli --version"
    as_player bash /proof/loopback-match quadwell-cli
    install xvfb xauth xdotool jq
    on_screen open_released_homes
    on_screen play_and_restart
    apt-get purge -y -qq quadwell >/dev/null
    [[ ! -e /usr/bin/quadwell ]]
    grep -q marathon "$(find /home/player -name scores.ini)"
    echo "The package installs, opens old files, plays, keeps its score and leaves it behind when removed."
}

prove_source() {
    prepare
    install git sudo xvfb xauth xdotool
    echo "export SSL_CERT_FILE=/proof/ca-certificates.crt MAMBA_SSL_VERIFY=/proof/ca-certificates.crt" >>/home/player/.profile
    echo 'player ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/player
    chown -R player /proof/quadwell.git
    as_player "git clone file:///proof/quadwell.git"
    on_screen play_from_source
    as_player "cd quadwell && packaging/check"
    echo "Both commands work from a fresh clone."
}

"$1"
