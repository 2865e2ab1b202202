// The textbook search, as a program in the form that Lanqiao takes: it reads n and prints the count.
// Time grows as n!, and memory as n.

#include <cstdio>
#include <cstdlib>

// Queens on one diagonal attack each other unless they are this many rows apart.
const int SAFE_DISTANCE = 3;

int n;
int column_of[32];

bool is_attacked(int row, int column) {
    for (int other = 0; other < row; other++) {
        int rows_apart = row - other;
        if (column_of[other] == column) return true;
        if (std::abs(column_of[other] - column) == rows_apart && rows_apart < SAFE_DISTANCE) return true;
    }
    return false;
}

long long count_from(int row) {
    if (row == n) return 1;
    long long total = 0;
    for (int column = 0; column < n; column++) {
        if (is_attacked(row, column)) continue;
        column_of[row] = column;
        total += count_from(row + 1);
    }
    return total;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    std::printf("%lld\n", n == 0 ? 0 : count_from(0));
}
