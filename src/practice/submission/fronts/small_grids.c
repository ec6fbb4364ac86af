/* ---- Small grids ---- */

/* The textbook's depth-first search is enough for boxes of 1 by 1 and 2 by 2 cells. Bit `d` of a
 * row's, a column's or a box's set tells that the digit `d` is placed there. */
static struct {
	int box_side, side;
	/* The digits in cell order, with 0 for a blank. */
	char cells[16];
	int in_row[4], in_column[4], in_box[4];
} small_grid;

/* Puts a digit into the sets of a cell's row, column and box, or takes it out of them.
 * Returns 0 if it was in one of them. */
static int flip(int cell, int digit) {
	int row = cell / small_grid.side, column = cell % small_grid.side;
	int box = row - row % small_grid.box_side + column / small_grid.box_side;
	int taken = small_grid.in_row[row] | small_grid.in_column[column] | small_grid.in_box[box];
	small_grid.in_row[row] ^= 1 << digit;
	small_grid.in_column[column] ^= 1 << digit;
	small_grid.in_box[box] ^= 1 << digit;
	return !(taken & 1 << digit);
}

/* Fills the blanks from this cell on, with digits from 1 up. Returns 1 if that solves the grid. */
static int fill_from(int cell) {
	int digit;
	if (cell == small_grid.side * small_grid.side) return 1;
	if (small_grid.cells[cell] != 0) return fill_from(cell + 1);
	for (digit = 1; digit <= small_grid.side; digit++) {
		small_grid.cells[cell] = (char)digit;
		if (flip(cell, digit) && fill_from(cell + 1)) return 1;
		flip(cell, digit);
	}
	small_grid.cells[cell] = 0;
	return 0;
}

/* Makes `small_grid.cells` its first solution in cell order. Returns 0 if it has none. */
static int solve_the_small_grid(int box_side) {
	int unit, cell;
	small_grid.box_side = box_side;
	small_grid.side = box_side * box_side;
	for (unit = 0; unit < small_grid.side; unit++) {
		small_grid.in_row[unit] = small_grid.in_column[unit] = small_grid.in_box[unit] = 0;
	}
	for (cell = 0; cell < small_grid.side * small_grid.side; cell++) {
		if (small_grid.cells[cell] != 0 && !flip(cell, small_grid.cells[cell])) return 0;
	}
	return fill_from(0);
}

