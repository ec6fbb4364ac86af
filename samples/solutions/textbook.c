/* The second step of the course, as in textbook.rs. It is valid as C89 and as C++98.
 * It reads T and then T grids, 0 for a blank, and prints each grid's first solution. */

#include <stdio.h>

/* ---- The format ---- */

#define BOX_ROWS 3
#define BOX_COLUMNS 3
#define SIDE (BOX_ROWS * BOX_COLUMNS)
#define MOST_SIDE SIDE
static const char *const NONE = "No solution\n";

/* ---- The solver ---- */

/* A depth-first search in cell order: row by row, left to right, with digits from 1 up.
 * Bit d of a set is on while that row, column or box holds the digit d. */
static char cells[MOST_SIDE * MOST_SIDE];
static long in_row[MOST_SIDE], in_column[MOST_SIDE], in_box[MOST_SIDE];

/* The search calls this with each solution. It returns 1 to stop the search. */
static int found(const char *solution);

static int box_of(int cell) {
	return cell / SIDE / BOX_ROWS * BOX_ROWS + cell % SIDE / BOX_COLUMNS;
}

static long used(int cell) {
	return in_row[cell / SIDE] | in_column[cell % SIDE] | in_box[box_of(cell)];
}

/* Puts a digit into a cell's three sets, or takes it out again. */
static void toggle(int cell, int digit) {
	in_row[cell / SIDE] ^= 1L << digit;
	in_column[cell % SIDE] ^= 1L << digit;
	in_box[box_of(cell)] ^= 1L << digit;
}

/* Fills the blanks from this cell on. Returns 1 once `found` has had enough. */
static int search(int cell) {
	long taken;
	int digit;
	while (cell < SIDE * SIDE && cells[cell] != 0) cell++;
	if (cell == SIDE * SIDE) return found(cells);
	taken = used(cell);
	for (digit = 1; digit <= SIDE; digit++) {
		if (taken & (1L << digit)) continue;
		cells[cell] = (char)digit;
		toggle(cell, digit);
		if (search(cell + 1)) return 1;
		toggle(cell, digit);
	}
	cells[cell] = 0;
	return 0;
}

/* A grid is its digits in cell order, with 0 for a blank. Clues that clash leave no solution. */
static void solve(const char *grid) {
	int unit, cell;
	for (unit = 0; unit < SIDE; unit++) in_row[unit] = in_column[unit] = in_box[unit] = 0;
	for (cell = 0; cell < SIDE * SIDE; cell++) {
		cells[cell] = grid[cell];
		if (grid[cell] == 0) continue;
		if (used(cell) & (1L << grid[cell])) return;
		toggle(cell, grid[cell]);
	}
	search(0);
}

/* ---- Reading and answering ---- */

static int is_solved;

static int found(const char *solution) {
	int cell;
	for (cell = 0; cell < SIDE * SIDE; cell++) {
		printf("%d%c", solution[cell], (cell + 1) % SIDE ? ' ' : '\n');
	}
	is_solved = 1;
	return 1;
}

int main(void) {
	char grid[SIDE * SIDE];
	int total, number, cell, digit;
	if (scanf("%9d", &total) != 1) {
		fputs("expected T\n", stderr);
		return 1;
	}
	for (number = 1; number <= total; number++) {
		for (cell = 0; cell < SIDE * SIDE; cell++) {
			if (scanf("%9d", &digit) != 1 || digit < 0 || digit > SIDE) {
				fprintf(stderr, "grid %d, cell %d: expected a digit\n", number, cell + 1);
				return 1;
			}
			grid[cell] = (char)digit;
		}
		is_solved = 0;
		solve(grid);
		if (!is_solved) fputs(NONE, stdout);
	}
	return fflush(stdout) != 0;
}
