#include <fstream>
#include "same.h"
int main(int, char **argv) {
  int output = 0, answer = 0;
  std::ifstream(argv[2]) >> output;
  std::ifstream(argv[3]) >> answer;
  return !same(output, answer);
}
