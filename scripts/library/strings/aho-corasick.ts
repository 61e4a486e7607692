import { sortedIndices } from "../arrays/argsort";
import { checkArguments, checkArray, checkIndex } from "../checks";
import { letterAt, type Sequence } from "./sequence";
import { type Letter, Trie } from "./trie";
import { copyAsList, type Int32List, toInt32List } from "../results";

/** The words that end at each node, as linked lists that end in -1. */
interface WordLists {
  firstWord: Int32Array;
  nextWord: Int32Array;
}

function refuseWord(): never {
  throw new TypeError("an automaton takes no more words: make a new one");
}

/**
 * Finds many words in a text at once. Its states are the nodes of the words' trie. After some text,
 * the state is the longest end of that text which is a node.
 */
export class AhoCorasick {
  /** The words. Its `add` throws. */
  readonly trie = new Trie();
  private readonly wordNodes: Int32Array;
  private readonly links: Int32Array;
  private readonly depths: Int32Array;
  private readonly byDepth: Int32Array;
  private readonly matchCounts: Int32Array;
  /** The arrays that a user has asked for, and may change. */
  private readonly copies: Record<string, Int32List | undefined> = {};
  private lists: WordLists | undefined = undefined;

  /** No word may be empty. Expected O(their total length). */
  constructor(words: ArrayLike<Sequence>) {
    checkArguments(arguments.length, 1, "AhoCorasick");
    const { trie } = this;
    if (typeof words === "string") throw new TypeError("pass an array of words, not one word");
    checkArray(words);
    this.wordNodes = new Int32Array(words.length);
    for (let i = 0; i < words.length; i++) {
      if (words[i].length === 0) throw new RangeError(`word ${i} is empty`);
      this.wordNodes[i] = trie.add(words[i]);
    }
    const depths = (this.depths = new Int32Array(trie.size));
    for (let node = 1; node < depths.length; node++) depths[node] = depths[trie.parent(node)] + 1;
    this.byDepth = sortedIndices(depths).slice();
    this.links = new Int32Array(trie.size);
    this.matchCounts = new Int32Array(trie.size);
    this.findLinks();
    trie.add = refuseWord;
  }

  /** Each word's node. O(n) the first time. */
  get nodeOf(): Int32List {
    return (this.copies.nodeOf ??= copyAsList(this.wordNodes));
  }

  /** For each node, the node of its longest shorter suffix. It is 0 for node 0. O(n) the first time. */
  get link(): Int32List {
    return (this.copies.link ??= copyAsList(this.links));
  }

  /** The length of each node's prefix. O(n) the first time. */
  get depth(): Int32List {
    return (this.copies.depth ??= copyAsList(this.depths));
  }

  /** Every node, the shorter first, and so each after its link. O(n) the first time. */
  get order(): Int32List {
    return (this.copies.order ??= copyAsList(this.byDepth));
  }

  /** For each node, how many of the words are a suffix of it. O(n) the first time. */
  get matches(): Int32List {
    return (this.copies.matches ??= copyAsList(this.matchCounts));
  }

  /** The state after one more letter. Along one text, expected amortised O(1). */
  next(node: number, letter: Letter): number {
    checkIndex(node, this.links.length);
    for (; ; node = this.links[node]) {
      const child = this.trie.next(node, letter);
      if (child !== undefined || node === 0) return child ?? 0;
    }
  }

  /**
   * `next` as a table, for a search over the states: at `node * alphabet.length + i` is the state
   * after letter i of the alphabet. Expected O(nodes × letters).
   */
  transitions(alphabet: Sequence): Int32List {
    checkArray(alphabet);
    const width = alphabet.length;
    const table = new Int32Array(this.links.length * width);
    for (const node of this.byDepth) {
      for (let i = 0; i < width; i++) {
        const child = this.trie.next(node, letterAt(alphabet, i));
        table[node * width + i] = child ?? table[this.links[node] * width + i];
      }
    }
    return toInt32List(table);
  }

  /** How many times each word occurs in the text, with overlaps. Expected O(nodes + words + text). */
  countEach(text: Sequence): Int32List {
    checkArray(text);
    const { byDepth, links } = this;
    const visits = new Int32Array(byDepth.length);
    for (let i = 0, node = 0; i < text.length; i++)
      visits[(node = this.next(node, letterAt(text, i)))]++;
    for (let i = byDepth.length - 1; i > 0; i--) visits[links[byDepth[i]]] += visits[byDepth[i]];
    return toInt32List(this.wordNodes.map((node) => visits[node]));
  }

  /**
   * Calls `visit` for each occurrence of a word, in the order of their ends.
   * Expected O(text + occurrences), and O(nodes + words) more in the first call.
   */
  forEachMatch(text: Sequence, visit: (word: number, start: number) => void): void {
    checkArray(text);
    const { firstWord, nextWord } = (this.lists ??= this.listWords());
    for (let i = 0, node = 0; i < text.length; i++) {
      node = this.next(node, letterAt(text, i));
      for (let word = firstWord[node]; word >= 0; word = nextWord[word])
        visit(word, i + 1 - this.depths[this.wordNodes[word]]);
    }
  }

  private findLinks(): void {
    const { trie, byDepth, links, matchCounts } = this;
    for (let i = 1; i < byDepth.length; i++) {
      const node = byDepth[i];
      const parent = trie.parent(node);
      if (parent > 0) links[node] = this.next(links[parent], trie.letter(node));
      matchCounts[node] = trie.wordsAt(node) + matchCounts[links[node]];
    }
  }

  /** A node's own words come first, and then its list runs on into that of its link. */
  private listWords(): WordLists {
    const { wordNodes, links } = this;
    const firstWord = new Int32Array(links.length).fill(-1);
    const nextWord = new Int32Array(wordNodes.length);
    for (let word = wordNodes.length - 1; word >= 0; word--) {
      nextWord[word] = firstWord[wordNodes[word]];
      firstWord[wordNodes[word]] = word;
    }
    for (const node of this.byDepth)
      if (firstWord[node] < 0) firstWord[node] = firstWord[links[node]];
    for (let word = 0; word < wordNodes.length; word++)
      if (nextWord[word] < 0) nextWord[word] = firstWord[links[wordNodes[word]]];
    return { firstWord, nextWord };
  }
}
