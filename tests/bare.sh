#!/bin/sh
# bare.sh SOURCE COMPILER [FLAG...]: builds one file alone, as a judge does, and prints the
# program's path. The file is named as Rust, so gcc needs the flag -x.
# A warning is an error.
# The program is kept, so the same source is never built twice in the same way.
set -eu
# Under make -j, rustc would warn that it cannot share the jobs.
unset MAKEFLAGS
source=$1
shift
kept=$(cd "$(dirname "$0")/.." && pwd)/target/bare
program=$kept/$({ echo "$*"; "$1" --version; cat "$source"; } | cksum | tr ' ' -)

if ! [ -e "$program" ]; then
    mkdir -p "$kept"
    folder=$(mktemp -d "$kept/draft-XXXXXX")
    trap 'rm -rf "$folder"' EXIT
    trap 'exit 130' HUP INT PIPE TERM
    cp "$source" "$folder/main.rs"
    "$@" "$folder/main.rs" -o "$folder/main" < /dev/null 2> "$folder/words" || true
    if [ -s "$folder/words" ]; then
        cat "$folder/words" >&2
        exit 1
    fi
    mv "$folder/main" "$program"
fi
echo "$program"
