/* The first step of the course, as in valid.rs. It is valid as C89 and as C++98. */

#include <stdio.h>

/* ---- The check ---- */

/* A grid is valid if no digit stands twice in a row, a column or a box. A blank is 0.
 *
 * Each row, column and box has a *bitset*: a number whose bit d is on once the digit d has been
 * seen there. The boxes are numbered row by row, like the cells. */
static int is_valid(const char *grid) {
	int rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};
	int cell;
	for (cell = 0; cell < 81; cell++) {
		int row = cell / 9, column = cell % 9;
		int box = 3 * (row / 3) + column / 3;
		int bit = 1 << grid[cell];
		if (grid[cell] == 0) continue;
		if ((rows[row] | columns[column] | boxes[box]) & bit) return 0;
		rows[row] |= bit;
		columns[column] |= bit;
		boxes[box] |= bit;
	}
	return 1;
}

/* ---- Answering ---- */

static int fail(int cell, const char *cause) {
	fprintf(stderr, "cell %d: %s\n", cell + 1, cause);
	return 1;
}

/* It reads one grid of 81 digits, and prints "Yes" or "No". */
int main(void) {
	char grid[81];
	int cell, digit, spare;
	/* This skips a byte-order mark, if there is one. */
	if (scanf("\xEF\xBB\xBF") == EOF) return fail(0, "the input is empty");
	for (cell = 0; cell < 81; cell++) {
		if (scanf("%9d", &digit) != 1 || digit < 0 || digit > 9) {
			return fail(cell, "expected a digit");
		}
		grid[cell] = (char)digit;
	}
	if (scanf("%9d", &spare) == 1) return fail(81, "more than 81 cells; expected one grid");
	if (puts(is_valid(grid) ? "Yes" : "No") == EOF || fflush(stdout) != 0) {
		perror("output");
		return 1;
	}
	return 0;
}
