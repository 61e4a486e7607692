import {
  AhoCorasick,
  occurrences,
  palindromeLengths,
  prefixFunction,
  Trie,
} from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(28);

const word = (least, most, letters = pick(["a", "ab", "ab", "\0a\uffff"])) =>
  upTo(int(least, most))
    .map(() => pick([...letters]))
    .join("");
const codes = (text) => Array.from(text, (letter) => letter.charCodeAt(0));
const either = (text) => pick([text, codes(text)]);
const startsOf = (text, pattern) =>
  upTo(text.length + 1).filter((at) => text.startsWith(pattern, at));

test("borders and occurrences agree with comparing slices", () => {
  for (let step = 0; step < 2000; step++) {
    const [text, pattern] = [word(0, 20), word(0, 4)];
    const border = (end) =>
      upTo(end).findLast((k) => text.slice(0, end).endsWith(text.slice(0, k)));
    same(
      prefixFunction(either(text)),
      upTo(text.length).map((i) => border(i + 1)),
    );
    same(occurrences(either(text), either(pattern)), startsOf(text, pattern));
  }
});

test("palindromeLengths agrees with reversing each range", () => {
  for (let step = 0; step < 1000; step++) {
    const text = word(0, 16);
    const expected = upTo(Math.max(0, 2 * text.length - 1)).fill(0);
    for (const to of upTo(text.length + 1))
      for (const from of upTo(to)) {
        const part = text.slice(from, to);
        if (part === [...part].reverse().join("")) expected[from + to - 1] = to - from;
      }
    same(palindromeLengths(either(text)), expected);
  }
});

const prefixesOf = (words) => [
  ...new Set(["", ...words.flatMap((w) => upTo(w.length + 1).map((k) => w.slice(0, k)))]),
];

test("a Trie has a node for each prefix, in the order of their coming", () => {
  for (let step = 0; step < 300; step++) {
    const words = upTo(int(1, 12)).map(() => word(0, 5));
    const prefixes = prefixesOf(words);
    const trie = new Trie(words.slice(0, -1).map(either));
    same([trie.add(words.at(-1)), trie.size], [prefixes.indexOf(words.at(-1)), prefixes.length]);
    for (const text of [...prefixes, word(1, 6)]) {
      const nodeOf = (prefix) => (prefixes.includes(prefix) ? prefixes.indexOf(prefix) : undefined);
      const node = nodeOf(text);
      const counts = [
        words.filter((w) => w === text).length,
        words.filter((w) => w.startsWith(text)).length,
      ];
      same(
        [trie.locate(either(text)), trie.count(text), trie.countPrefix(text)],
        [node, ...counts],
      );
      if (node === undefined) continue;
      same(
        [
          trie.next(node, "a"),
          trie.next(node, 0),
          text && trie.parent(node),
          trie.letter(node),
          trie.wordsAt(node),
          trie.wordsBelow(node),
        ],
        [
          nodeOf(`${text}a`),
          nodeOf(`${text}\0`),
          text && nodeOf(text.slice(0, -1)),
          codes(text).at(-1) ?? 0,
          ...counts,
        ],
      );
    }
  }
});

test("AhoCorasick agrees with searching for each word", () => {
  for (let step = 0; step < 500; step++) {
    const [words, text] = [upTo(int(0, 9)).map(() => word(1, 5)), word(0, 30)];
    const prefixes = prefixesOf(words);
    const stateAfter = (read) =>
      prefixes.includes(read) ? prefixes.indexOf(read) : stateAfter(read.slice(1));
    const automaton = new AhoCorasick(words.map(either));
    const { nodeOf, link, depth, order, matches } = automaton;
    same(
      [nodeOf, link],
      [words.map(stateAfter), prefixes.map((prefix) => stateAfter(prefix.slice(1)))],
    );
    same(
      [depth, order],
      [
        prefixes.map(({ length }) => length),
        upTo(prefixes.length).sort((a, b) => depth[a] - depth[b]),
      ],
    );
    same(
      matches,
      prefixes.map((prefix) => words.filter((w) => prefix.endsWith(w)).length),
    );
    const table = prefixes.flatMap((prefix) =>
      [..."bca"].map((letter) => stateAfter(prefix + letter)),
    );
    same(automaton.transitions("bca"), table);
    same(
      prefixes.flatMap((_, node) => [..."bca"].map((letter) => automaton.next(node, letter))),
      table,
    );
    same(
      automaton.countEach(either(text)),
      words.map((w) => startsOf(text, w).length),
    );
    const found = [];
    automaton.forEachMatch(text, (index, start) =>
      found.push([start + words[index].length, start, index]),
    );
    const expected = words.flatMap((w, index) =>
      startsOf(text, w).map((at) => [at + w.length, at, index]),
    );
    same(
      found,
      expected.sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    );
  }
});
