// Backtracking. Each -DNO_... flag takes one prune away.
#include <cstdio>
#include <cstdlib>

const int DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};
int height, width, steps, door_row, door_column;
char maze[8][8];
bool found;

int distance(int row, int column) { return abs(row - door_row) + abs(column - door_column); }

void walk(int row, int column, int left) {
    if (row == door_row && column == door_column) {
        found |= left == 0;
        return;
    }
#ifndef NO_DISTANCE
    if (distance(row, column) > left) return;
#elif !defined(NO_STEP_LIMIT)
    if (left == 0) return;
#endif
    maze[row][column] = 'X';
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + ACROSS[way];
        if (r >= 0 && r < height && c >= 0 && c < width && maze[r][c] != 'X') walk(r, c, left - 1);
#ifndef NO_STOP
        if (found) break;
#endif
    }
    maze[row][column] = '.';
}

int main() {
    while (scanf("%d %d %d", &height, &width, &steps) == 3 && height) {
        int row = 0, column = 0, open = 0;
        for (int r = 0; r < height && scanf("%7s", maze[r]) == 1; r++)
            for (int c = 0; c < width; c++) {
                if (maze[r][c] == 'S') row = r, column = c;
                if (maze[r][c] == 'D') door_row = r, door_column = c;
                open += maze[r][c] != 'X';
            }
        bool hopeless = found = false;
#ifndef NO_PARITY
        hopeless |= (steps + distance(row, column)) % 2;
#endif
#ifndef NO_COUNT
        hopeless |= steps >= open;
#endif
        if (!hopeless) walk(row, column, steps);
        puts(found ? "YES" : "NO");
    }
}
