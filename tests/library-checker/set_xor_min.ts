// https://judge.yosupo.jp/problem/set_xor_min

import { BinaryTrie, print, readNumber } from "judgepack/lib";

const trie = new BinaryTrie();
for (let queries = readNumber(); queries > 0; queries--) {
  const kind = readNumber();
  const x = readNumber();
  if (kind === 2) print(trie.minXor(x));
  else if (kind === 1) trie.delete(x);
  else if (trie.count(x) === 0) trie.add(x);
}
