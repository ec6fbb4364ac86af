/* ---- LeetCode's class ---- */

#include <vector>

static Board first_solution;
static bool is_solved;

static int found(const Board *solution) {
	first_solution = *solution;
	is_solved = true;
	return 1;
}

class Solution {
public:
	void solveSudoku(std::vector<std::vector<char> > &rows) {
		char grid[CELLS];
		for (int cell = 0; cell < CELLS; cell++) {
			char sign = rows[cell / SIZE][cell % SIZE];
			grid[cell] = (char)(sign >= '1' && sign <= '9' ? sign - '0' : 0);
		}
		is_solved = false;
		solve(grid);
		for (int digit = 0; is_solved && digit < SIZE; digit++) {
			for (int row = 0; row < SIZE; row++) {
				rows[row][column_of(&first_solution, digit, row)] = (char)(FIRST_SIGN + digit);
			}
		}
	}
};
