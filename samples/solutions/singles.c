/* The third step of the course. It is the textbook's DFS in cell order, over row, column and box
 * bitsets, but it places every single before each guess. It is valid as C89 and as C++98.
 * It is fast on ordinary puzzles. A rare grid with few clues can still take it seconds. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- The solver ---- */

/* A depth-first search in cell order, which places every single before each guess.
 * Bit d of a set stands for the digit d. */
#define ALL 0x3FE

/* A unit is a row, a column or a box. used[] has the digits that are placed in each unit. */
typedef struct {
	char cells[81];
	int used[27];
} Board;

static int units_of[81][3];
static int cells_of[27][9];

/* The search calls this with each solution, in cell order. It returns 1 to stop the search. */
static int found(const char *solution);

static int allowed(const Board *board, int cell) {
	const int *unit = units_of[cell];
	return ALL & ~(board->used[unit[0]] | board->used[unit[1]] | board->used[unit[2]]);
}

/* Puts the lowest digit of a set in a cell. Returns 0 if it does not fit. */
static int place(Board *board, int cell, int set) {
	int digit = 1, i;
	if (!(set & allowed(board, cell))) return 0;
	while (!(set & (1 << digit))) digit++;
	board->cells[cell] = (char)digit;
	for (i = 0; i < 3; i++) board->used[units_of[cell][i]] |= 1 << digit;
	return 1;
}

/* A naked single is a cell with one digit left. A hidden single is a digit with one cell left in
 * a unit. Returns how many singles it has placed in the unit, or -1 at a dead end. */
static int place_singles(Board *board, int unit) {
	int once = 0, twice = 0, placed = 0, i;
	for (i = 0; i < 9; i++) {
		int cell = cells_of[unit][i];
		int set = board->cells[cell] ? 0 : allowed(board, cell);
		twice |= once & set;
		once |= set;
	}
	if ((once | board->used[unit]) != ALL) return -1;
	for (i = 0; i < 9; i++) {
		int cell = cells_of[unit][i];
		int set = allowed(board, cell);
		if (board->cells[cell]) continue;
		if (set & ~twice) set &= ~twice;
		/* Subtracting 1 clears the lowest bit, so this asks whether there are two digits. */
		if (set & (set - 1)) continue;
		if (!place(board, cell, set)) return -1;
		placed++;
	}
	return placed;
}

/* Singles remove no solution, so they do not change the order. Returns 1 to stop. */
static int search(Board board) {
	int unit, quiet_units = 0, cell = 0, set;
	for (unit = 0; quiet_units < 27; unit = (unit + 1) % 27) {
		int placed = place_singles(&board, unit);
		if (placed < 0) return 0;
		quiet_units = placed ? 0 : quiet_units + 1;
	}
	while (cell < 81 && board.cells[cell]) cell++;
	if (cell == 81) return found(board.cells);
	for (set = allowed(&board, cell); set; set &= set - 1) {
		Board guess = board;
		place(&guess, cell, set);
		if (search(guess)) return 1;
	}
	return 0;
}

/* A grid is its digits in cell order, with 0 for a blank. Clues that clash leave no solution. */
static void solve(const char *grid) {
	Board board = {{0}, {0}};
	int cell;
	for (cell = 0; cell < 81; cell++) {
		int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
		units_of[cell][0] = row;
		units_of[cell][1] = 9 + column;
		units_of[cell][2] = 18 + box;
		cells_of[row][column] = cell;
		cells_of[9 + column][row] = cell;
		cells_of[18 + box][row % 3 * 3 + column % 3] = cell;
		if (grid[cell] && !place(&board, cell, 1 << grid[cell])) return;
	}
	search(board);
}

/* ---- Reading and answering ---- */

/* It reads T if there is one, and then grids: spaced rows, packed rows or one grid a line, with
 * 0, . or ? for a blank. Each grid gets its first solution, written as the grid was. */

/* The first line is read ahead, to see whether it starts with T. */
static char first_line[4096], *ahead = first_line;
static long done;

static void fail(const char *cause, int cell) {
	fprintf(stderr, "grid %ld, cell %d: %s\n", done + 1, cell + 1, cause);
	exit(1);
}

static int next_sign(void) {
	return *ahead ? (unsigned char)*ahead++ : getchar();
}

/* Returns -1 if there is no T. Then the first line is a row, or whole grids. */
static long read_total(void) {
	int signs = 0, words = 0, i;
	long total;
	/* The first call skips a byte-order mark, if there is one. */
	if (scanf("\xEF\xBB\xBF") == EOF || scanf(" %4095[^\r\n]", first_line) != 1) {
		fail("the input is empty", 0);
	}
	for (i = 0; first_line[i]; i++) {
		signs += first_line[i] > ' ';
		words += first_line[i] > ' ' && first_line[i + 1] <= ' ';
	}
	if ((words == 1 || words == signs) && (signs == 9 || signs % 81 == 0)) return -1;
	total = strtol(first_line, &ahead, 10);
	return ahead == first_line ? -1 : total;
}

/* Returns the cells in its first word, such as 1, 9 or 81. Returns 0 if the input has ended. */
static int read_grid(char *grid) {
	int cell = 0, width = 0, length = 0;
	while (cell < 81) {
		int start = cell, sign = next_sign();
		/* The input may end with the word "end", or with Ctrl-Z. */
		if (cell == 0 && (sign == EOF || sign == 'e' || sign == 26)) return 0;
		for (; isdigit(sign) || sign == '.' || sign == '?'; sign = next_sign()) {
			if (cell == 81) fail("too many cells", cell);
			grid[cell++] = (char)(isdigit(sign) ? sign - '0' : 0);
		}
		if (cell < 81 && !isspace(sign)) fail("expected a digit", cell);
		if (cell == start) continue;
		/* The words of a row are all of one length, so a cell such as 10 is a mistake. */
		if (start % 9 != 0 && cell - start != length) fail("words of uneven length", start);
		length = cell - start;
		if (start == 0) width = length;
	}
	return width;
}

/* The cells in the first word of the grid that is being solved. */
static int word_length;
static int is_solved;

static int found(const char *solution) {
	int cell;
	for (cell = 0; cell < 81; cell++) {
		putchar('0' + solution[cell]);
		if (cell == 80 || (cell % 9 == 8 && word_length < 81)) putchar('\n');
		else if (word_length == 1) putchar(' ');
	}
	is_solved = 1;
	return 1;
}

int main(void) {
	long total = read_total();
	char grid[81];
	for (; done != total && (word_length = read_grid(grid)) > 0; done++) {
		/* With no T, an empty line parts answers of nine rows. */
		if (done > 0 && total < 0 && word_length < 81) putchar('\n');
		is_solved = 0;
		solve(grid);
		if (!is_solved) puts("No solution");
	}
	if (fflush(stdout) || ferror(stdout)) {
		perror("output");
		return 1;
	}
	/* A first row that has lost a cell may pass for a T of 0. */
	if (done < total || (!total && read_grid(grid))) fail("a grid is cut short", 0);
	return 0;
}
