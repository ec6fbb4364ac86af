/* ---- Reading and answering ---- */

#include <stdio.h>
#include <stdlib.h>

/* Windows may put a byte-order mark before a text. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void refuse(int number, const char *cause) {
	fprintf(stderr, "input: case %d: %s\n", number, cause);
	exit(1);
}

/* A grid is four words of four signs. */
static void read_grid(int number) {
	char signs[6];
	int row, column;
	for (row = 0; row < 4; row++) {
		if (scanf("%5s", signs) != 1) refuse(number, "the input ends before the grid does");
		for (column = 0; column < 4; column++) {
			int is_a_clue = signs[column] >= '1' && signs[column] <= '4';
			if (!is_a_clue && signs[column] != '*') refuse(number, "expected 1 to 4, or *");
			small_grid.cells[4 * row + column] = (char)(is_a_clue ? signs[column] - '0' : 0);
		}
		/* Windows may put a Ctrl-Z after a text. */
		if (signs[4] != '\0' && signs[4] != '\x1A') refuse(number, "expected rows of 4 cells");
	}
}

static void answer_the_grid(int number) {
	int cell;
	printf("Case #%d:\n", number);
	if (!solve_the_small_grid(2)) {
		puts("No solution");
		return;
	}
	for (cell = 0; cell < 16; cell++) {
		printf(cell % 4 < 3 ? "%d" : "%d\n", small_grid.cells[cell]);
	}
}

int main(void) {
	int total, number;
	if (scanf(BYTE_ORDER_MARK) == EOF || scanf("%9d", &total) != 1 || total < 0) {
		refuse(1, "expected T, the number of grids, before it");
	}
	for (number = 1; number <= total; number++) {
		read_grid(number);
		answer_the_grid(number);
	}
	if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
	fputs("output: it cannot be written\n", stderr);
	return 1;
}
