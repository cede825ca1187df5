// The baseline for counting: recursion on bitmasks, over the left half of the first row.
#include <stdio.h>
#include <stdlib.h>

static unsigned all;
static unsigned long long nodes, solutions;

static void count(unsigned columns, unsigned left, unsigned right) {
  nodes++;
  if (columns == all) {
    solutions++;
    return;
  }
  for (unsigned open = all & ~(columns | left | right); open; open &= open - 1) {
    unsigned queen = open & -open;
    count(columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 16;
  all = (1u << n) - 1;
  for (int col = 0; col < n / 2; col++) count(1u << col, 2u << col, 1u << col >> 1);
  nodes *= 2;
  solutions *= 2;
  if (n % 2) count(1u << n / 2, 2u << n / 2, 1u << n / 2 >> 1);
  printf("%llu %llu\n", nodes + 1, solutions);
}
