#!/bin/sh
# diff.sh PROGRAM FOLDER: runs every sample, and fails if any output differs or there is no sample.
program=$1
samples=$2
passed=0
failed=0
actual=$(mktemp) || exit 1
trap 'rm -f "$actual"' EXIT

# verdict INPUT EXPECTED STATUS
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

# In worded/, a sample's name begins with its judge's.
for input in "$samples"/*.in "$samples"/in-kind/*.in "$samples"/worded/*.in; do
    [ -e "$input" ] || continue
    case $input in
        "$samples"/worded/*) "$program" --judge "$(basename "$input" .in | cut -d - -f 1)" ;;
        *) "$program" ;;
    esac < "$input" > "$actual"
    verdict "$input" "${input%.in}.out" $?
done

for input in "$samples"/homework/sudoku_*.txt; do
    [ -e "$input" ] || continue
    : > "$actual"
    "$program" "$input" "$actual"
    verdict "$input" "$samples/homework/res_${input##*/sudoku_}" $?
done

echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
