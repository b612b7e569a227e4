/* USACO needs these three lines, with your own login. The other judges ignore them.
ID: your_login
LANG: C++11
TASK: msquare
*/
// Magic Board (HDU 1430), in one file of C++11 to submit. For Luogu P2730 or USACO's msquare,
// remove the `//` from one of these two lines:
// #define LUOGU
// #define USACO
//
// It is step 1 of docs/magic-board.md, under the names of plain.rs: one breadth-first search, then
// a look-up for each pair. As in step 2, the table is indexed by rank. The input is not checked.

#include <array>
#include <cstdio>
#include <string>
#include <vector>

// The tiles, clockwise from the top left.
typedef std::array<int, 8> Board;

const Board SORTED = {{1, 2, 3, 4, 5, 6, 7, 8}};
// The sorted board after A, B and C. Digit d in place i means that place i gets the tile from d.
const char* const MOVES[] = {"87654321", "41236785", "17245368"};

const int BOARDS = 40320;  // 8!

// The place of `board` among all boards in dictionary order, from 0. Each smaller tile that comes
// after tile i could stand at i instead, and the tiles after it could then be in (7 - i)! orders.
// The loop sums those counts by Horner's rule, so it needs no factorials.
int rank(const Board& board) {
    int place = 0;
    for (int i = 0; i < 8; i++) {
        int smaller_after = 0;
        for (int j = i + 1; j < 8; j++) smaller_after += board[j] < board[i];
        place = place * (8 - i) + smaller_after;
    }
    return place;
}

// The answer from the sorted board to each board. Moves are tried in ASCII order, so the first
// answer to reach a board is the one that the judge wants.
std::vector<std::string> search() {
    std::vector<std::string> answers(BOARDS);
    std::vector<Board> queue(1, SORTED);
    for (std::size_t head = 0; head < queue.size(); head++) {
        const Board board = queue[head];
        const std::string& moves = answers[rank(board)];
        for (int move = 0; move < 3; move++) {
            Board next;
            for (int i = 0; i < 8; i++) next[i] = board[MOVES[move][i] - '1'];
            std::string& answer = answers[rank(next)];
            // Skip a board that was reached before. Of those, only the sorted one has no moves.
            if (next == SORTED || !answer.empty()) continue;
            answer = moves + "ABC"[move];
            queue.push_back(next);
        }
    }
    return answers;
}

// Renaming the tiles of both boards leaves the answer the same. This gives `target` under the names
// that make `start` the sorted board.
Board relabel(const Board& start, Board target) {
    int names[9] = {};
    for (int i = 0; i < 8; i++) names[start[i]] = SORTED[i];
    for (int& tile : target) tile = names[tile];
    return target;
}

// Reads eight digits, with or without spaces between them. Returns false at the end of the input.
bool read(Board& board) {
    for (int i = 0; i < 8;) {
        const int glyph = std::getchar();
        if (glyph == EOF) return false;
        if ('1' <= glyph && glyph <= '8') board[i++] = glyph - '0';
    }
    return true;
}

int main() {
#ifdef USACO
    if (!std::freopen("msquare.in", "r", stdin)) return 1;
    if (!std::freopen("msquare.out", "w", stdout)) return 1;
#endif
    const std::vector<std::string> answers = search();
    Board start = SORTED, target = SORTED;
#if defined(LUOGU) || defined(USACO)
    read(target);
    // These judges want at most 60 moves on a line, and no answer has more than 22.
    const std::string& moves = answers[rank(relabel(start, target))];
    std::printf("%d\n%s\n", static_cast<int>(moves.size()), moves.c_str());
#else
    while (read(start) && read(target)) {
        const std::string& moves = answers[rank(relabel(start, target))];
        std::puts(moves.c_str());
    }
#endif
}
