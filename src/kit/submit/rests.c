/* ---- Rests ---- */

/* When some rows at the top are filled, the ways to fill the others depend only on the digits that
 * each column has used. The boxes follow from that. Call this a *rest*. Many tops leave the same
 * rest, so each rest is searched once, and is then remembered as a list of *fillings*:
 *
 *   a rest:   filling of its first row -> filling -> filling      (in cell order)
 *                        |                   |          |
 *             the list of the rest that this filling leaves
 *
 * So the count is known before anything is written, and writing is a walk along the lists. */

/* Both are numbered from 1, and the number 0 stands for none. They take 56 MB at most. */
#define MOST_RESTS 1000000
#define MOST_FILLINGS 1600000

/* The rests are found again in a hash table of 2^18 chains. */
#define CHAIN_BITS 18

typedef struct {
	/* One number for each *stack*, which is three columns side by side. In that number, each of the
	 * three columns has a bitset of nine digits. */
	unsigned int used[3];
	int solutions;
	int first_filling;
	int next_in_its_chain;
} Rest;

typedef struct {
	char signs[SIZE];
	int next;
	/* The first filling of the rest that it leaves. */
	int below;
} Filling;

static Rest rests[MOST_RESTS + 1];
static Filling fillings[MOST_FILLINGS + 1];
static int chains[1 << CHAIN_BITS];
static int last_rest, last_filling;

/* When the memory is full, all is forgotten. A rest that was being searched then has lost some of
 * its fillings, and must not be remembered. So each search notes this number at its start. */
static int times_forgotten;

static void make_room(void) {
	if (last_rest < MOST_RESTS && last_filling < MOST_FILLINGS) return;
	memset(chains, 0, sizeof chains);
	last_rest = last_filling = 0;
	times_forgotten++;
}

static int *chain_of(const unsigned int *used) {
	/* A product with a large odd number mixes all the bits into the highest ones. */
	unsigned int hash = used[0] * 0x9E3779B1 + used[1] * 0x85EBCA77 + used[2] * 0xC2B2AE3D;
	return &chains[hash >> (32 - CHAIN_BITS)];
}

static const Rest *look_up(const unsigned int *used) {
	int number;
	for (number = *chain_of(used); number; number = rests[number].next_in_its_chain) {
		const unsigned int *own = rests[number].used;
		if (own[0] == used[0] && own[1] == used[1] && own[2] == used[2]) return &rests[number];
	}
	return NULL;
}

static void remember(const Rest *rest) {
	int *chain = chain_of(rest->used);
	rests[++last_rest] = *rest;
	rests[last_rest].next_in_its_chain = *chain;
	*chain = last_rest;
	make_room();
}

/* ---- Writing ---- */

/* It is NULL while the solutions are counted. */
static FILE *output;

/* The text of one solution, and the solutions that wait to be written. */
static char text[2 * CELLS + 1], waiting_text[1 << 16];
static int row_length, bytes_waiting;

static void write_row(int row, const char *signs) {
	char *start = text + row_length * row;
	if (is_spaced) UNROLLED_DIGITS(start[2 * digit] = signs[digit])
	else memcpy(start, signs, SIZE);
}

static void write_what_waits(void) {
	fwrite(waiting_text, 1, bytes_waiting, output);
	bytes_waiting = 0;
}

/* Writes all the solutions of a rest, whose first row and first filling these are. */
static void walk(int row, int number) {
	if (row == SIZE) {
		if (bytes_waiting + sizeof text > sizeof waiting_text) write_what_waits();
		memcpy(waiting_text + bytes_waiting, text, sizeof text);
		bytes_waiting += SIZE * row_length + 1;
	}
	for (; number; number = fillings[number].next) {
		write_row(row, fillings[number].signs);
		walk(row + 1, fillings[number].below);
	}
}

/* ---- The search ---- */

/* After so many dead ends in a row, it goes on only where the scout has seen a solution. */
#define PATIENCE 1000

/* The last few cells of a row are filled with no deduction, as their rest is mostly known. */
#define FEW_CELLS 4

/* So are the rows of the last band. Each column has three digits left for them, and the columns of
 * a box have different ones. So any order of those digits keeps the rule of the boxes. */
#define FIRST_PLAIN_ROW 6

/* A rest that is being searched. */
typedef struct {
	Rest rest;
	int row, last_filling, times_forgotten;
	/* The filling so far. */
	char signs[SIZE];
	/* The open columns of the row, and the digits that each of its cells can take. */
	int open_columns, digits[SIZE];
} Search;

static long solutions, dead_ends;

static Rest search_a_rest(Board *board, int row, const Rest *start);

static int is_worth_a_search(Board *board) {
	if (solutions > MOST_SOLUTIONS) return 0;
	if (deduce(board)) return dead_ends < PATIENCE || scout(board) != NULL;
	dead_ends++;
	return 0;
}

/* Returns a board where the open cells of the row have the digits of the filling. */
static Board *with_the_filling(Board *board, const Search *search) {
	int band = search->row / BOX, first_bit = SIZE * (search->row % BOX), open;
	board[1] = board[0];
	for (open = search->open_columns; open; open &= open - 1) {
		int column = lowest_bit[open];
		settle(board + 1, search->signs[column] - '1', band, ONE << (first_bit + column));
	}
	return board + 1;
}

static void add_to_the_list(Search *search, const Rest *below) {
	search->rest.solutions += below->solutions;
	if (search->times_forgotten != times_forgotten) return;
	memcpy(fillings[++last_filling].signs, search->signs, SIZE);
	fillings[last_filling].next = 0;
	fillings[last_filling].below = below->first_filling;
	if (search->last_filling) fillings[search->last_filling].next = last_filling;
	else search->rest.first_filling = last_filling;
	search->last_filling = last_filling;
	make_room();
}

/* The row is full. The rest that it leaves is searched only if it is new. */
static void take_the_filling(Board *board, Search *search) {
	static const Rest SOLVED = {{0, 0, 0}, 1, 0, 0};
	Rest below = {{0, 0, 0}, 0, 0, 0};
	const Rest *known = &SOLVED;
	UNROLLED(stack, below.used[stack] = search->rest.used[stack])
	/* Each column has now used the digit of its cell in this row. */
	UNROLLED(stack, UNROLLED(place,
		const int column = BOX * stack + place;
		const int digit = search->signs[column] - '1';
		below.used[stack] |= 1U << (SIZE * place + digit)))
	if (search->row < SIZE - 1) known = look_up(below.used);
	if (output) write_row(search->row, search->signs);
	if (known) {
		below = *known;
		solutions += below.solutions;
		if (below.solutions) dead_ends = 0;
		if (output) walk(search->row + 1, below.first_filling);
	} else {
		int needs_deduction = search->open_columns && search->row + 1 < FIRST_PLAIN_ROW;
		Board *next = needs_deduction ? with_the_filling(board, search) : board;
		if (needs_deduction && !is_worth_a_search(next)) return;
		below = search_a_rest(next, search->row + 1, &below);
	}
	if (below.solutions) add_to_the_list(search, &below);
}

/* Gives the open columns different digits, in every way. `taken` has those that are given. */
static void fill_plainly(Board *board, Search *search, int open, int taken) {
	int column = lowest_bit[open], digits;
	if (!open) {
		take_the_filling(board, search);
		return;
	}
	for (digits = search->digits[column] & ~taken; digits; digits &= digits - 1) {
		search->signs[column] = (char)('1' + lowest_bit[digits]);
		fill_plainly(board, search, open & (open - 1), taken | (1 << lowest_bit[digits]));
	}
}

/* Notes the settled signs of the row, and the digits of its open cells. */
static void read_the_row(const Board *board, Search *search) {
	int band = search->row / BOX, row = search->row % BOX, digit, column, columns;
	memset(search->digits, 0, sizeof search->digits);
	for (digit = 0; digit < SIZE; digit++) {
		columns = (int)row_of(board->settled[digit][band], row);
		if (columns) search->signs[lowest_bit[columns]] = (char)('1' + digit);
		columns = (int)row_of(board->possible[digit][band], row);
		for (; columns; columns &= columns - 1) search->digits[lowest_bit[columns]] |= 1 << digit;
	}
	/* In the last band, the board has not seen the rows above this one. */
	for (column = 0; column < SIZE; column++) {
		search->digits[column] &= ~(search->rest.used[column / BOX] >> (SIZE * (column % BOX)));
	}
}

/* The DFS in cell order, within one row. */
static void fill_the_row(Board *board, Search *search) {
	int band = search->row / BOX, row = search->row % BOX, digit, count = 0;
	int open = (int)row_of(board->open[band], row), others;
	Cells cell = ONE << (SIZE * row + lowest_bit[open]);
	for (others = open; others; others &= others - 1) count++;
	if (count <= FEW_CELLS || search->row >= FIRST_PLAIN_ROW) {
		search->open_columns = open;
		read_the_row(board, search);
		fill_plainly(board, search, open, 0);
		return;
	}
	for (digit = 0; digit < SIZE; digit++) {
		if (board->possible[digit][band] & cell) {
			Board *next = guess(board, digit, band, cell);
			if (is_worth_a_search(next)) fill_the_row(next, search);
		}
	}
}

/* `start` has the digits that the columns have used above this row. Deduction is done. */
static Rest search_a_rest(Board *board, int row, const Rest *start) {
	Search search;
	search.rest = *start;
	search.row = row;
	search.last_filling = 0;
	search.times_forgotten = times_forgotten;
	fill_the_row(board, &search);
	if (search.times_forgotten == times_forgotten) remember(&search.rest);
	return search.rest;
}

/* The rest with no row filled. */
static Rest whole_grid;

/* Counts the solutions. If there is an output, it also writes them. */
static void solve(const char *grid) {
	static const Rest EMPTY = {{0, 0, 0}, 0, 0, 0};
	make_tables();
	reset_the_scout();
	set_up(boards, grid);
	solutions = dead_ends = 0;
	if (is_worth_a_search(boards)) whole_grid = search_a_rest(boards, 0, &EMPTY);
}

/* If anything was forgotten, the grid is searched again, and is written on the way. */
static void write_the_solutions(const char *grid) {
	int row;
	row_length = is_spaced ? 2 * SIZE : SIZE + 1;
	memset(text, ' ', sizeof text);
	for (row = 1; row <= SIZE; row++) text[row_length * row - 1] = '\n';
	text[row_length * SIZE] = '\n';
	if (times_forgotten == 0) walk(0, whole_grid.first_filling);
	else solve(grid);
	write_what_waits();
}
