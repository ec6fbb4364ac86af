/* ---- The result file ---- */

/* The number of solutions comes first, so they must wait in memory. A solution mostly differs
 * from the last in a few cells, so only the *changes* are kept. Each is two bytes: a cell, and its
 * new sign. The byte END follows the changes of a solution.
 *
 * The room holds about two million solutions. If there are more, the grid is searched a second
 * time, and the changes are written out whenever the room is full. */
#define ROOM (48L << 20)
#define END CELLS
#define MOST_FOR_A_SOLUTION (2 * CELLS + 1)

static char *changes;
static long bytes_kept;
static Board last_solution;
static long solutions;

/* It is NULL during the first search. */
static FILE *output;

/* The text of the solution that was written last, and where each cell stands in it. */
static char text[2 * CELLS + 1];
static int text_length;
static int place_in_the_text[CELLS];

static void lay_out_the_text(int is_spaced) {
	int cell;
	for (cell = 0; cell < CELLS; cell++) {
		place_in_the_text[cell] = text_length++;
		if (cell % SIZE == SIZE - 1) text[text_length++] = '\n';
		else if (is_spaced) text[text_length++] = ' ';
	}
	text[text_length++] = '\n';
}

static void write_the_kept_solutions(void) {
	const char *next = changes, *end = changes + bytes_kept;
	for (; next < end; next++) {
		for (; *next != END; next += 2) text[place_in_the_text[(int)next[0]]] = next[1];
		fwrite(text, 1, text_length, output);
	}
	bytes_kept = 0;
}

/* Keeps the changes of one digit in one band. Returns where the next change goes. */
static char *keep_changes(char *next, const Board *solution, int digit, int band) {
	Cells new_cells = solution->settled[digit][band] & ~last_solution.settled[digit][band];
	int row;
	for (row = BOX * band; new_cells; row++, new_cells >>= SIZE) {
		if (new_cells & FIRST_ROW) {
			*next++ = (char)(SIZE * row + column_of(solution, digit, row));
			*next++ = (char)(FIRST_SIGN + digit);
		}
	}
	return next;
}

static void keep(const Board *solution) {
	char *next = changes + bytes_kept;
	int band, digit;
	for (band = 0; band < BOX; band++) {
		for (digit = 0; digit < SIZE; digit++) next = keep_changes(next, solution, digit, band);
	}
	*next++ = END;
	bytes_kept = (long)(next - changes);
	last_solution = *solution;
}

static int can_keep_more(void) {
	return bytes_kept + MOST_FOR_A_SOLUTION < ROOM;
}

static int found(const Board *solution) {
	if (output == NULL) {
		if (can_keep_more()) keep(solution);
		return ++solutions > MOST_SOLUTIONS;
	}
	if (!can_keep_more()) write_the_kept_solutions();
	keep(solution);
	return ferror(output) != 0;
}

static void write_the_result(const char *path, const char *grid) {
	static char buffer[1 << 18];
	output = fopen(path, "w");
	if (output == NULL) fail(path, "it cannot be created");
	setvbuf(output, buffer, _IOFBF, sizeof buffer);
	fprintf(output, "%ld\n", solutions);
	if (!can_keep_more()) {
		bytes_kept = 0;
		memset(&last_solution, 0, sizeof last_solution);
		solve(grid);
	}
	write_the_kept_solutions();
	if (ferror(output) || fclose(output) != 0) fail(path, "it cannot be written");
}

int main(int argc, char **argv) {
	char grid[CELLS];
	FILE *file;
	if (argc != 3) {
		fputs("usage: PROGRAM INPUT OUTPUT\n", stderr);
		return 2;
	}
	file = fopen(argv[1], "r");
	if (file == NULL) fail(argv[1], "it cannot be opened");
	lay_out_the_text(read_the_only_grid(file, argv[1], grid));
	fclose(file);

	changes = (char *)malloc(ROOM);
	if (changes == NULL) fail(argv[1], "there is no memory for its solutions");
	solve(grid);
	if (solutions > MOST_SOLUTIONS) fail(argv[1], TOO_MANY);
	write_the_result(argv[2], grid);
	return 0;
}
