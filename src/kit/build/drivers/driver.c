/* The compiler is told to include the usual headers and the solution before this file. */
#undef main

static const char *local_judge_answer(char **board, int *widths) {
	static char text[82];
	ANSWER
	for (int cell = 0; cell < 81; cell++) text[cell] = board[cell / 9][cell % 9];
	return text;
}

int main(int count, char **paths) {
	FILE *input = fopen(paths[count - 2], "r"), *output = fopen(paths[count - 1], "w");
	char line[82];
	while (fscanf(input, "%81s", line) == 1) {
		char **board = malloc(9 * sizeof *board);
		int widths[9];
		for (int row = 0; row < 9; row++) {
			widths[row] = 9;
			board[row] = memcpy(malloc(9), line + 9 * row, 9);
		}
		fprintf(output, "%s\n", local_judge_answer(board, widths));
	}
	return fclose(output);
}
