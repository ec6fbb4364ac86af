// The compiler is told to include the usual headers and the solution before this file.
#undef main

namespace local_judge {

inline std::string text_of(const std::vector<std::vector<char>> &board) {
	std::string text;
	for (const std::vector<char> &row : board) {
		text.append(row.begin(), row.end());
	}
	return text;
}

std::string answer(std::vector<std::vector<char>> &board) {
	ANSWER
}

}

int main(int, char **paths) {
	std::ifstream input(paths[1]);
	std::ofstream output(paths[2]);
	for (std::string line; std::getline(input, line);) {
		std::vector<std::vector<char>> board;
		for (int row = 0; row < 9; row++) {
			board.emplace_back(line.begin() + 9 * row, line.begin() + 9 * row + 9);
		}
		output << local_judge::answer(board) << '\n';
	}
}
