#include <cstdio>
int main() {
  int n;
  scanf("%d", &n);
  printf("1 %d\n", n - 1);
}
