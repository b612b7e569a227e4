// StepsConstruct (TopCoder SRM 707), as the class of C++11 to submit. It is step 1 of
// docs/steps-construct.md, under the names of bitboards.rs: a search from the goal with a row of
// the board in each word, and then a greedy walk. It takes no board larger than 50x50.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

class StepsConstruct {
    // A set of cells: a word for each row, and a bit for each column. Both are counted from 1, so
    // a step off the board lands on a cell that is in no set.
    static const int MAX_SIDE = 50;
    typedef std::array<std::uint64_t, MAX_SIDE + 2> Cells;

    // For each distance d, the cells within d steps of the goal. The last set has every cell from
    // which the goal can be reached.
    static std::vector<Cells> distances(const Cells& open, int goal_row, int goal_col) {
        std::vector<Cells> found;
        Cells next = {{0}};
        // Either corner may be an obstacle.
        next[goal_row] = open[goal_row] & (std::uint64_t(1) << goal_col);
        do {
            found.push_back(next);
            const Cells& within = found.back();
            for (int row = 1; row <= goal_row; row++) {
                const std::uint64_t sideways = (within[row] << 1) | (within[row] >> 1);
                const std::uint64_t up_or_down = within[row - 1] | within[row + 1];
                next[row] |= (sideways | up_or_down) & open[row];
            }
        } while (next != found.back());
        return found;
    }

public:
    // The first walk of exactly k steps in ASCII order, or "" if there is none.
    std::string construct(std::vector<std::string> board, int k) {
        const int rows = static_cast<int>(board.size());
        const int cols = static_cast<int>(board[0].size());
        Cells open = {{0}};
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                open[row + 1] |= std::uint64_t(board[row][col] == '.') << (col + 1);
            }
        }
        const std::vector<Cells> within = distances(open, rows, cols);
        const int farthest = static_cast<int>(within.size()) - 1;
        // Spare steps can be spent in pairs, to a neighbour and back. So with the right parity, it
        // is enough that the goal is within the steps that are left.
        auto can_finish = [&](int row, int col, int steps_left) {
            const Cells& near_enough = within[std::min(steps_left, farthest)];
            return (near_enough[row] >> col) & 1;
        };
        // Any walk to the goal has the parity of the rows plus the columns that lie between.
        if ((rows + cols + k) % 2 != 0 || !can_finish(1, 1, k)) return "";

        // What the steps D, L, R and U add to the row, and to the column.
        const int down[] = {1, 0, 0, -1};
        const int across[] = {0, -1, 1, 0};
        std::string walk;
        int row = 1, col = 1;
        for (int steps_left = k - 1; steps_left >= 0; steps_left--) {
            int step = 0;
            while (step < 4 && !can_finish(row + down[step], col + across[step], steps_left)) {
                step++;
            }
            // Only a board of one cell has nowhere to step.
            if (step == 4) return "";
            walk += "DLRU"[step];
            row += down[step];
            col += across[step];
        }
        return walk;
    }
};
