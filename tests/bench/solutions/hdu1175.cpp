// Depth first. Each -DNO_... flag takes one prune away, and -DTABLE adds a visited table.
#include <cstdio>
#include <cstring>

const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};
int height, width, end_row, end_column, board[1002][1002];
bool on_path[1002][1002];
char fewest[1002][1002][4];

bool probe(int row, int column, int heading, int corners) {
#ifndef NO_CORNER_LIMIT
    if (corners > 2) return false;
#endif
#ifndef NO_LAST_LEG
    if (corners == 2 && row != end_row && column != end_column) return false;
#endif
    if (row == end_row && column == end_column) return corners <= 2;
    if (heading >= 0 && board[row][column]) return false;
#ifdef TABLE
    if (heading >= 0) {
        if (fewest[row][column][heading] <= corners) return false;
        fewest[row][column][heading] = corners;
    }
#endif
    bool found = false;
    on_path[row][column] = true;
    for (int way = 0; way < 4 && !found; way++) {
        int r = row + DOWN[way], c = column + ACROSS[way];
        if (r >= 1 && r <= height && c >= 1 && c <= width && !on_path[r][c])
            found = probe(r, c, way, corners + (heading >= 0 && way != heading));
    }
    on_path[row][column] = false;
    return found;
}

int main() {
    int queries, row, column;
    while (scanf("%d %d", &height, &width) == 2 && height) {
        for (int r = 1; r <= height; r++)
            for (int c = 1; c <= width; c++) scanf("%d", &board[r][c]);
        for (scanf("%d", &queries); queries--;) {
            scanf("%d %d %d %d", &row, &column, &end_row, &end_column);
#ifdef TABLE
            memset(fewest, 3, sizeof fewest);
#endif
            bool alike = board[row][column] && board[row][column] == board[end_row][end_column];
            puts(alike && probe(row, column, -1, 0) ? "YES" : "NO");
        }
    }
}
