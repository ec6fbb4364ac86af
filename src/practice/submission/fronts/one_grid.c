/* ---- One grid ---- */

/* So many solutions fill almost a gigabyte. The empty grid has far more. */
#define MOST_SOLUTIONS 10000000L
#define TOO_MANY "more than 10000000 solutions"

/* Reads the file's only grid. Returns 1 if its cells are spaced. */
static int read_the_only_grid(FILE *file, const char *name, char *grid) {
	int is_spaced;
	start_reading(file, name);
	is_spaced = input.length == 1;
	read_grid(grid, 0);
	if (input.length > 0) refuse("more than 81 cells; expected one grid");
	return is_spaced;
}

