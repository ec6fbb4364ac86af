/* The textbook solver's next step: the same cell-order DFS over row, column and box bitsets, but before each guess
 * it places every single. That is enough for any judge. It is valid as C89 and as C++98.
 *
 * It reads T if there is one, then grids: spaced rows, packed rows or one a line, with 0, . or ? for a blank.
 * Each gets its first solution in cell order, written as the grid was, or "No solution". */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ALL 0x3FE /* Bit d of a set is the digit d. */

/* used[] has the digits of the nine rows, the nine columns and the nine boxes. */
typedef struct {
	int cells[81], used[27];
} Board;

static int units_of[81][3], cells_of[27][9];

static int allowed(const Board *board, int cell) {
	const int *unit = units_of[cell];
	return ALL & ~(board->used[unit[0]] | board->used[unit[1]] | board->used[unit[2]]);
}

/* Puts the lowest digit of a set in a cell. Returns 0 if it does not fit. */
static int place(Board *board, int cell, int set) {
	int digit = 1, i;
	if (!(set & allowed(board, cell))) return 0;
	while (!(set >> digit & 1)) digit++;
	board->cells[cell] = digit;
	for (i = 0; i < 3; i++) board->used[units_of[cell][i]] |= 1 << digit;
	return 1;
}

/* A naked single is a cell with one digit left; a hidden one is a digit with one cell left in a unit.
 * Returns how many it has placed in the unit, or -1 at a dead end. */
static int place_singles(Board *board, int unit) {
	int once = 0, twice = 0, placed = 0, i;
	for (i = 0; i < 9; i++) {
		int cell = cells_of[unit][i], set = board->cells[cell] ? 0 : allowed(board, cell);
		twice |= once & set;
		once |= set;
	}
	if ((once | board->used[unit]) != ALL) return -1;
	for (i = 0; i < 9; i++) {
		int cell = cells_of[unit][i], set = allowed(board, cell);
		if (board->cells[cell]) continue;
		if (set & ~twice) set &= ~twice;
		if (set & (set - 1)) continue;
		if (!place(board, cell, set)) return -1;
		placed++;
	}
	return placed;
}

/* Singles remove no solution, so the first one found is still the first in cell order. */
static int search(Board *board) {
	int unit, quiet, cell = 0, set;
	for (unit = quiet = 0; quiet < 27; unit = (unit + 1) % 27) {
		int placed = place_singles(board, unit);
		if (placed < 0) return 0;
		quiet = placed ? 0 : quiet + 1;
	}
	while (cell < 81 && board->cells[cell]) cell++;
	if (cell == 81) return 1;
	for (set = allowed(board, cell); set; set &= set - 1) {
		Board guess = *board;
		if (place(&guess, cell, set) && search(&guess)) {
			*board = guess;
			return 1;
		}
	}
	return 0;
}

/* The first line is read ahead, to see whether it starts with T. */
static char first_line[4096], *ahead = first_line;

static int next_sign(void) {
	return *ahead ? (unsigned char)*ahead++ : getchar();
}

/* Returns -1 if there is no T: then the first line is as long as a row or as whole grids. */
static long read_total(void) {
	int signs = 0, words = 0, i;
	while (!words && fgets(first_line, sizeof first_line, stdin)) {
		for (i = 0; first_line[i]; i++) {
			signs += first_line[i] > ' ';
			words += first_line[i] > ' ' && first_line[i + 1] <= ' ';
		}
	}
	if ((words == 1 || words == signs) && (signs == 9 || signs % 81 == 0)) return -1;
	return strtol(first_line, &ahead, 10);
}

/* Returns the cells in a word (1, 9 or 81), or 0 if the input has ended. *fits tells that no clues clash. */
static int read_grid(Board *board, long number, int *fits) {
	int cell = 0, width = 81, sign;
	memset(board, 0, sizeof *board);
	*fits = 1;
	while (cell < 81) {
		sign = next_sign();
		if (cell == 0 && (sign == EOF || sign == 'e' || sign == 26)) return 0; /* "end", or Ctrl-Z */
		if (isspace(sign)) {
			if (cell > 0 && cell < width) width = cell;
		} else if (sign >= '1' && sign <= '9') {
			*fits &= place(board, cell++, 1 << (sign - '0'));
		} else if (sign == '0' || sign == '.' || sign == '?') {
			cell++;
		} else {
			fprintf(stderr, "grid %ld, cell %d: expected a digit\n", number, cell + 1);
			exit(1);
		}
	}
	return width;
}

static void print(const Board *board, int width) {
	int cell;
	for (cell = 0; cell < 81; cell++) {
		putchar('0' + board->cells[cell]);
		if (cell == 80 || (cell % 9 == 8 && width < 81)) putchar('\n');
		else if (width == 1) putchar(' ');
	}
}

int main(void) {
	long total = read_total(), done;
	int cell, width, fits;
	Board board;
	for (cell = 0; cell < 81; cell++) {
		int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
		cells_of[units_of[cell][0] = row][column] = cell;
		cells_of[units_of[cell][1] = 9 + column][row] = cell;
		cells_of[units_of[cell][2] = 18 + box][row % 3 * 3 + column % 3] = cell;
	}
	for (done = 0; done != total && (width = read_grid(&board, done + 1, &fits)) > 0; done++) {
		if (done > 0 && total < 0 && width < 81) putchar('\n');
		if (fits && search(&board)) print(&board, width);
		else puts("No solution");
	}
	if (done < total) fprintf(stderr, "grid %ld is missing\n", done + 1);
	return done < total;
}
