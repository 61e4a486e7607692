// https://judge.yosupo.jp/problem/aho_corasick

import { AhoCorasick, print, readNumber, readWord } from "judgepack/lib";

const { trie, link, nodeOf } = new AhoCorasick(Array.from({ length: readNumber() }, readWord));
print(trie.size);
for (let node = 1; node < trie.size; node++) print(trie.parent(node), link[node]);
print(nodeOf);
