/* ---- Answering ---- */

/* A case is the side of a box, from 1 to 3, and then the grid. */

static Board first_solution;
static int is_solved;

static int found(const Board *solution) {
	first_solution = *solution;
	is_solved = 1;
	return 1;
}

/* Reads a word that is one digit, within these bounds. */
static char read_digit(int least, int most, const char *expected) {
	char digit = meaning_of(input.word[0]);
	if (input.length == 0) refuse("the input ends before the grid does");
	if (input.length > 1 || digit < least || digit > most) refuse(expected);
	next_word();
	return digit;
}

/* Both of these read a grid, and return its first solution, or NULL if it has none. */

static const char *answer_a_small_grid(int box_side) {
	int side = box_side * box_side, cell;
	for (cell = 0; cell < side * side; cell++) {
		small_grid.cells[cell] = read_digit(0, side, "expected a digit of this size, or 0");
	}
	return solve_the_small_grid(box_side) ? small_grid.cells : NULL;
}

static const char *answer_a_large_grid(void) {
	static char grid[CELLS];
	int row, digit;
	read_grid(grid, 1);
	is_solved = 0;
	solve(grid);
	for (row = 0; row < SIZE && is_solved; row++) {
		for (digit = 0; digit < SIZE; digit++) {
			grid[SIZE * row + column_of(&first_solution, digit, row)] = (char)(digit + 1);
		}
	}
	return is_solved ? grid : NULL;
}

static void answer_a_case(const char *gap) {
	int box_side = read_digit(1, BOX, "expected the side of a box, from 1 to 3");
	int side = box_side * box_side, cell;
	const char *solution = box_side == BOX ? answer_a_large_grid() : answer_a_small_grid(box_side);
	fputs(gap, stdout);
	if (!solution) puts("NO SOLUTION");
	for (cell = 0; solution && cell < side * side; cell++) {
		putchar('0' + solution[cell]);
		putchar(cell % side < side - 1 ? ' ' : '\n');
	}
}

int main(void) {
	start_reading(stdin, "input");
	answer_a_case("");
	while (input.length > 0 && !ferror(stdout)) answer_a_case("\n");
	if (fflush(stdout) != 0 || ferror(stdout)) fail("output", "it cannot be written");
	return 0;
}
