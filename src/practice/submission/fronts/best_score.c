/* ---- The best score ---- */

static long solutions;
static int best = -1;

/* The centre weighs 10, and each ring around it weighs one less. */
static int weight_of(int row, int column) {
	int rows_away = abs(row - 4), columns_away = abs(column - 4);
	return 10 - (rows_away > columns_away ? rows_away : columns_away);
}

static int found(const Board *solution) {
	int score = 0, digit, row;
	for (digit = 0; digit < SIZE; digit++) {
		for (row = 0; row < SIZE; row++) {
			score += (digit + 1) * weight_of(row, column_of(solution, digit, row));
		}
	}
	if (score > best) best = score;
	return ++solutions > MOST_SOLUTIONS;
}

int main(void) {
	char grid[CELLS];
	read_the_only_grid(stdin, "input", grid);
	solve(grid);
	if (solutions > MOST_SOLUTIONS) fail("input", TOO_MANY);
	if (printf("%d\n", best) < 0 || fflush(stdout) != 0) fail("output", "it cannot be written");
	return 0;
}
