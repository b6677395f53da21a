// Breadth first over cells and directions. -DDEPTH_FIRST recurses with the same table, and
// -DNO_TABLE backtracks, bounded only by the best path so far.
#include <cstdio>
#include <cstring>
#include <deque>

const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0}, NONE = 0x3f3f3f3f;
int height, width, end_row, end_column, best, fewest[77][77][4];
bool blocked[77][77];
struct State { int row, column, heading, segments; };

// Moves one cell, and says whether the search can go on from there.
bool advance(State &at, int way) {
    at = {at.row + DOWN[way], at.column + ACROSS[way], way, at.segments + (way != at.heading)};
    if (at.row < 0 || at.row > height + 1 || at.column < 0 || at.column > width + 1) return false;
    if (at.row == end_row && at.column == end_column && at.segments < best) best = at.segments;
    return at.segments < best && !blocked[at.row][at.column];
}

#ifdef NO_TABLE
void search(State from) {
    for (int way = 0; way < 4; way++) {
        State at = from;
        if (!advance(at, way)) continue;
        blocked[at.row][at.column] = true;
        search(at);
        blocked[at.row][at.column] = false;
    }
}
#elif defined(DEPTH_FIRST)
void search(State from) {
    for (int way = 0; way < 4; way++) {
        State at = from;
        if (!advance(at, way) || fewest[at.row][at.column][way] <= at.segments) continue;
        fewest[at.row][at.column][way] = at.segments;
        search(at);
    }
}
#else
void search(State start) {
    for (std::deque<State> frontier = {start}; !frontier.empty();) {
        State from = frontier.front();
        frontier.pop_front();
        for (int way = 0; way < 4; way++) {
            State at = from;
            if (!advance(at, way) || fewest[at.row][at.column][way] <= at.segments) continue;
            fewest[at.row][at.column][way] = at.segments;
            way == from.heading ? frontier.push_front(at) : frontier.push_back(at);
        }
    }
}
#endif

int main() {
    char line[99];
    for (int board = 1; scanf("%d %d", &width, &height) == 2 && width; board++) {
        memset(blocked, 0, sizeof blocked);
        fgets(line, sizeof line, stdin);
        for (int r = 1; r <= height && fgets(line, sizeof line, stdin); r++)
            for (int c = 1; c <= width; c++) blocked[r][c] = line[c - 1] == 'X';
        printf("Board #%d:\n", board);
        int row, column, pair = 0;
        while (scanf("%d %d %d %d", &column, &row, &end_column, &end_row) == 4 && row) {
            best = NONE;
            memset(fewest, 0x3f, sizeof fewest);
            search({row, column, -1, 0});
            if (best == NONE) printf("Pair %d: impossible.\n", ++pair);
            else printf("Pair %d: %d segments.\n", ++pair, best);
        }
        puts("");
    }
}
