inline bool same(int a, int b) { return a == b; }
