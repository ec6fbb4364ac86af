#!/bin/sh
# diff.sh PROGRAM FOLDER [SOURCE]: runs every sample, and fails if any output differs or there is no sample.
# SOURCE is the judge's program. It is built by a bare rustc for each judge, and must print the same.
program=$1
samples=$2
source=${3:-}
passed=0
failed=0
folder=$(mktemp -d) || exit 1
actual=$folder/actual
trap 'rm -rf "$folder"' EXIT
trap 'exit 130' HUP INT PIPE TERM

# verdict NAME EXPECTED STATUS
verdict() {
    if [ "$3" = 0 ] && cmp -s "$2" "$actual"; then
        echo "ok    $1"
        passed=$((passed + 1))
    else
        echo "FAIL  $1 (status $3)"
        diff -u "$2" - < "$actual"
        failed=$((failed + 1))
    fi
}

# alone JUDGE
alone() {
    if ! [ -e "$folder/$1" ]; then
        sed "s/JUDGE: &str = \"plain\"/JUDGE: \&str = \"$1\"/" "$source" > "$folder/$1.rs"
        # The others differ only in their words, and optimising takes seconds.
        rustc $([ "$1" != plain ] || echo -O) "$folder/$1.rs" -o "$folder/$1" < /dev/null || return
    fi
    "$folder/$1"
}

# In worded/, a sample's name begins with its judge's.
for input in "$samples"/*.in "$samples"/in-kind/*.in "$samples"/worded/*.in; do
    [ -e "$input" ] || continue
    case $input in
        "$samples"/worded/*) judge=$(basename "$input" .in | cut -d - -f 1) ;;
        *) judge=plain ;;
    esac
    "$program" --judge "$judge" < "$input" > "$actual"
    verdict "$input" "${input%.in}.out" $?
    [ -n "$source" ] || continue
    alone "$judge" < "$input" > "$actual"
    verdict "$input, by $source" "${input%.in}.out" $?
done

for input in "$samples"/homework/sudoku_*.txt; do
    [ -e "$input" ] || continue
    : > "$actual"
    "$program" "$input" "$actual"
    verdict "$input" "$samples/homework/res_${input##*/sudoku_}" $?
done

echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
