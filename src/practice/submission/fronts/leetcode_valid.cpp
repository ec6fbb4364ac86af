/* ---- LeetCode's class ---- */

#include <vector>

class Solution {
public:
	bool isValidSudoku(std::vector<std::vector<char> > &rows) {
		int grid[81];
		for (int cell = 0; cell < 81; cell++) {
			char sign = rows[cell / 9][cell % 9];
			grid[cell] = sign >= '1' && sign <= '9' ? sign - '0' : 0;
		}
		return is_valid(grid);
	}
};
