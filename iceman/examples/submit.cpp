// Iceman (UVa 12112, HDU 2936), in one file of C++11 to submit. It is step 5 of docs/iceman.md,
// one state at a time: the `Room` of bitboards.rs, the bound of heuristic.rs, and fringe search.
//
// The border is always rock, and the inside of a 10x10 room has 64 squares. So a set of squares is
// one word, in which row r and column c of the inside is bit 8r + c. A square that is shifted into
// the border drops out of its set. The program does not check its input.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <set>
#include <string>
#include <vector>

typedef std::uint64_t Squares;
enum Direction { LEFT, RIGHT, DOWN };

// The bits 0, 8, 16 and so on. The mask keeps a shift from wrapping into the next row.
const Squares FIRST_COLUMN = 0x0101010101010101ULL;

inline Squares above(Squares squares) { return squares >> 8; }
inline Squares below(Squares squares) { return squares << 8; }
inline Direction opposite(Direction side) { return side == LEFT ? RIGHT : LEFT; }

// The `squares`, each moved by one square.
inline Squares toward(Direction direction, Squares squares) {
    if (direction == LEFT) return (squares & ~FIRST_COLUMN) >> 1;
    if (direction == RIGHT) return (squares << 1) & ~FIRST_COLUMN;
    return below(squares);
}

// The squares that have one of `squares` next to them on `side`.
inline Squares facing(Direction side, Squares squares) { return toward(opposite(side), squares); }

// The `squares`, and all that they reach by going on in `direction` within `allowed`.
inline Squares fill(Direction direction, Squares squares, Squares allowed) {
    while (Squares more = toward(direction, squares) & allowed & ~squares) squares |= more;
    return squares;
}

struct Room {
    Squares open;  // every square that is not rock
    Squares destination, iceman, ice;
    Squares joined[2];  // for each side, the ice that is joined to its neighbour there

    // Makes one of the moves `<`, `>`, `L` and `R`, and lets everything come to rest.
    void play(char step) {
        switch (step) {
            case '<': cast(below(toward(LEFT, iceman))); break;
            case '>': cast(below(toward(RIGHT, iceman))); break;
            case 'L': go(LEFT); break;
            case 'R': go(RIGHT); break;
        }
        fall();
    }

    // Ice melts, and its joins break. An empty square freezes, and joins the rock or ice beside it.
    void cast(Squares square) {
        const Squares empty = open & ~ice;
        const Squares made = square & empty;
        const Squares melted = square & ice;
        for (Direction side : {LEFT, RIGHT}) {
            joined[side] |= (made & ~facing(side, empty)) | (facing(side, made) & ice);
            joined[side] &= ~(melted | facing(side, melted));
        }
        ice ^= made | melted;
    }

    // The iceman steps, pushes or climbs.
    void go(Direction side) {
        const Squares empty = open & ~ice;
        const Squares ahead = toward(side, iceman);
        if (ahead & empty) {
            iceman = ahead;
        } else if (ahead & ice & facing(side, empty)) {
            // With him on one side and nothing on the other, this ice has no joins.
            Squares end = toward(side, ahead);
            while (end & facing(side, empty) & ~above(empty)) end = toward(side, end);
            ice ^= ahead | end;
        } else if ((above(ahead) & empty) && (above(iceman) & empty)) {
            iceman = above(ahead);
        }
    }

    // Drops the iceman and each bar as far as it goes, all together, one row at a time.
    void fall() {
        for (;;) {
            const Squares bodies = ice | iceman;
            const Squares unsupported = bodies & above(open & ~bodies);
            const Squares loose = unheld(unsupported);
            if (!loose) return;
            for (Squares* squares : {&iceman, &ice, &joined[LEFT], &joined[RIGHT]}) {
                *squares = (*squares & ~loose) | below(*squares & loose);
            }
        }
    }

    // The `unsupported` squares that no join holds in place.
    Squares unheld(Squares unsupported) const {
        Squares loose = unsupported;
        for (;;) {
            // Ice stays if it is joined to something that stays, which may be rock.
            const Squares held = (joined[LEFT] & ~facing(LEFT, loose)) |
                                 (joined[RIGHT] & ~facing(RIGHT, loose));
            if (!(loose & held)) return loose;
            loose &= ~held;
        }
    }

    // All that a move can change.
    typedef std::array<Squares, 4> State;
    State state() const { return State{{iceman, ice, joined[LEFT], joined[RIGHT]}}; }
};

// A relaxed game, in which he makes every move at once and nothing is ever taken away. It keeps
// what *may* be true of each square. After t turns it has every fact that t real moves can bring
// about, so the first turn on which he may be on the destination is a lower bound.
struct Relaxed {
    Squares open, iceman, ice, empty;
    Squares free_end[2];  // for each side, ice that may have no join there
    Squares firm[2];      // for each side, what he may climb: rock, or ice with something behind it

    // The squares that may have rock or ice under them, or next to them on `side`.
    Squares supported() const { return ~above(open & ~ice); }
    Squares blocked(Direction side) const { return ~facing(side, open & ~ice); }

    // Where one step or climb toward `side` may bring him.
    Squares walk(Direction side) const {
        const Squares fallen = fill(DOWN, toward(side, iceman) & empty, empty);
        const Squares climbed = toward(side, iceman & below(empty)) & firm[side];
        return (fallen & supported()) | (above(climbed) & empty);
    }

    // Adds a cast and a push toward `side` to `after`. Returns where a pushed block may stop.
    template <Direction side>
    Squares act(Relaxed& after) const {
        const Direction back = opposite(side);
        const Squares ahead = toward(side, iceman);
        const Squares made = below(ahead) & empty;
        const Squares melted = below(ahead) & ice;
        const Squares pushed = ahead & free_end[LEFT] & free_end[RIGHT] & facing(side, empty);
        after.ice |= made;
        after.empty |= melted | pushed;
        // Ice that melts frees an end of each neighbour. New ice is joined to what he stands on.
        after.free_end[side] |= (facing(side, melted) & ice) | (made & facing(side, empty));
        after.free_end[back] |= facing(back, melted) & ice;
        // New ice is behind each of its neighbours, and what he stands on is behind the new ice.
        after.firm[side] |= (made & blocked(side)) | (facing(side, made) & ice);
        after.firm[back] |= made | (facing(back, made) & ice);
        if (!pushed) return 0;
        // The block slides while it has a floor. It stops against something, or falls and lands.
        const Squares slide = fill(side, toward(side, pushed), empty & toward(side, supported()));
        const Squares stopped = slide & blocked(side);
        const Squares fallen = fill(DOWN, below(slide) & empty, empty);
        return (stopped | fallen) & supported();
    }

    // Returns the `old_ice` that may fall: it lies between two free ends, with nothing under it.
    // Its squares may then be empty, so the ice above it may fall too.
    Squares loosen(Squares old_ice) {
        for (;;) {
            const Squares unsupported = old_ice & above(empty);
            const Squares bars = fill(RIGHT, unsupported & free_end[LEFT], unsupported) &
                                 fill(LEFT, unsupported & free_end[RIGHT], unsupported);
            const Squares frees_more = above(bars & ~empty) & old_ice;
            empty |= bars;
            if (!frees_more) return bars;
        }
    }

    // Each move reads the facts from before the turn, so one turn never does the work of two moves.
    Relaxed turn() const {
        Relaxed after = *this;
        Squares moved = act<LEFT>(after) | act<RIGHT>(after);
        // A square of a bar may stop at any height, and he goes down with the bar under him.
        const Squares bars = after.loosen(ice);
        moved |= fill(DOWN, below(bars), after.empty);
        after.iceman |= above(fill(DOWN, below(iceman) & bars, after.empty));
        after.iceman |= walk(LEFT) | walk(RIGHT);
        after.ice |= moved;
        for (Direction side : {LEFT, RIGHT}) {
            after.free_end[side] |= moved;
            after.firm[side] |= (moved & after.blocked(side)) | (after.ice & facing(side, moved));
        }
        return after;
    }
};

const int NEVER = -1;

// A lower bound on the moves left, or `NEVER` if a turn adds nothing before he arrives.
int bound(const Room& room) {
    Relaxed now = {room.open, room.iceman, room.ice, room.open & ~room.ice, {}, {}};
    for (Direction side : {LEFT, RIGHT}) {
        now.free_end[side] = room.ice & ~room.joined[side];
        now.firm[side] = ~room.open | (room.ice & now.blocked(side));
    }
    for (int turns = 0;; turns++) {
        if (now.iceman & room.destination) return turns;
        const Relaxed after = now.turn();
        if (std::memcmp(&after, &now, sizeof now) == 0) return NEVER;
        now = after;
    }
}

struct Path {
    Room room;
    std::string moves;
    int estimate;  // the moves made, plus the lower bound
};

// Fringe search. Each round goes depth first, in ASCII order, through the paths whose estimate is
// at most `threshold`. It keeps the others for the next round, and they are in ASCII order too. So
// the first answer that it meets is the shortest, and the first in ASCII order.
std::string solve(const Room& start) {
    std::set<Room::State> seen;
    std::vector<Path> later(1, Path{start, "", 0});
    for (int threshold = 0; !later.empty(); threshold++) {
        // A stack gives back its last path first, so paths and moves go onto it in reverse.
        std::vector<Path> stack(later.rbegin(), later.rend());
        later.clear();
        while (!stack.empty()) {
            const Path path = stack.back();
            stack.pop_back();
            if (path.estimate > threshold) {
                later.push_back(path);
                continue;
            }
            if (path.room.iceman == path.room.destination) return path.moves;
            // One move lowers the bound by at most one, so the best path to a room gets here first.
            const bool is_new = seen.insert(path.room.state()).second;
            if (!is_new) continue;
            for (char step : {'R', 'L', '>', '<'}) {
                Room next = path.room;
                next.play(step);
                if (seen.count(next.state())) continue;
                const int moves_left = bound(next);
                if (moves_left == NEVER) continue;
                const int estimate = static_cast<int>(path.moves.size()) + 1 + moves_left;
                stack.push_back(Path{next, path.moves + step, estimate});
            }
        }
    }
    return "impossible";
}

// Reads the glyphs of a room of this size.
Room read_room(int rows, int cols) {
    Room room = Room();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            char glyph;
            if (std::scanf(" %c", &glyph) != 1 || glyph == 'X') continue;
            // The border has no bits, so row 1 and column 1 is bit 0.
            const Squares square = Squares(1) << (8 * (row - 1) + col - 1);
            room.open |= square;
            if (glyph == '#') room.destination = square;
            if (glyph == '@') room.iceman = square;
            if (std::strchr("O[]=", glyph)) room.ice |= square;
            if (std::strchr("]=", glyph)) room.joined[LEFT] |= square;
            if (std::strchr("[=", glyph)) room.joined[RIGHT] |= square;
        }
    }
    return room;
}

int main() {
    int rows, cols;
    for (int number = 1; std::scanf("%d %d", &rows, &cols) == 2 && rows > 0; number++) {
        const Room room = read_room(rows, cols);
        std::printf("Case %d: %s\n", number, solve(room).c_str());
    }
}
