import { checkArguments, checkArray, checkIndex } from "../checks";
import { ifOmitted } from "../given";
import { doubled, int32s } from "../memory";
import { KeyTable } from "../hashing/key-table";
import { letterAt, type Sequence } from "./sequence";

/** Where each part of a node lies. */
const enum Part {
  Parent,
  /** The letter on the edge from the parent. */
  Letter,
  /** How many words end here, and how many end here or below. */
  Words,
  Passing,
  Width,
}

/** A string of one UTF-16 code unit, or an integer within 32 signed bits. */
export type Letter = string | number;

function toCode(letter: Letter): number {
  if (typeof letter === "string" && letter.length === 1) return letter.charCodeAt(0);
  if (typeof letter === "number" && (letter | 0) === letter) return letter | 0;
  const shown = typeof letter === "string" ? JSON.stringify(letter) : letter;
  const remedy = typeof letter === "number" ? ": use the ranks from compress" : "";
  throw new RangeError(`${shown} is not one letter or a 32-bit integer${remedy}`);
}

/**
 * Words, with a node for each distinct prefix. Nodes are numbered in the order of their making, from
 * 0 for the empty prefix. Its memory does not depend on the alphabet.
 */
export class Trie {
  private nodes = int32s(4 * Part.Width);
  private nodeCount = 1;
  /**
   * Most nodes are made straight after their parents, and are found there. The others are listed
   * here, by parent and letter.
   */
  private readonly branches = new KeyTable();
  private readonly branchNodes: number[] = [];

  /** Starts with these words. Expected O(their total length). */
  constructor(words: Iterable<Sequence> = ifOmitted(arguments.length, 1, [])) {
    checkArguments(arguments.length, 1, "Trie");
    if (typeof words === "string") throw new TypeError("pass an array of words, not one word");
    for (const word of words) this.add(word);
  }

  /** How many nodes it has. O(1). */
  get size(): number {
    return this.nodeCount;
  }

  /** Adds one copy of a word, and returns its node. Expected amortised O(its length). */
  add(word: Sequence): number {
    checkArguments(arguments.length, 1, "add");
    checkArray(word);
    let node = 0;
    for (let i = 0; i < word.length; i++) {
      const code = toCode(letterAt(word, i));
      node = this.step(node, code) ?? this.addNode(node, code);
    }
    const { nodes } = this;
    nodes[node * Part.Width + Part.Words]++;
    nodes[Part.Passing]++;
    for (let at = node; at > 0; at = nodes[at * Part.Width + Part.Parent])
      nodes[at * Part.Width + Part.Passing]++;
    return node;
  }

  /** The node of a prefix, if it has one. Expected O(its length). */
  locate(prefix: Sequence): number | undefined {
    checkArray(prefix);
    let node: number | undefined = 0;
    for (let i = 0; i < prefix.length && node !== undefined; i++)
      node = this.step(node, toCode(letterAt(prefix, i)));
    return node;
  }

  /** How many times a word was added. Expected O(its length). */
  count(word: Sequence): number {
    const node = this.locate(word);
    return node === undefined ? 0 : this.wordsAt(node);
  }

  /** How many words start with a prefix. Expected O(its length). */
  countPrefix(prefix: Sequence): number {
    const node = this.locate(prefix);
    return node === undefined ? 0 : this.wordsBelow(node);
  }

  /** The node one letter further on, if any. Expected O(1). */
  next(node: number, letter: Letter): number | undefined {
    checkIndex(node, this.nodeCount);
    return this.step(node, toCode(letter));
  }

  /** The node one letter back, from any node but 0. O(1). */
  parent(node: number): number {
    if (node === 0) throw new RangeError("node 0 is the root, and has no parent");
    return this.read(node, Part.Parent);
  }

  /** The code of the last letter of a node's prefix, and 0 for node 0. O(1). */
  letter(node: number): number {
    return this.read(node, Part.Letter);
  }

  /** How many words end at a node. O(1). */
  wordsAt(node: number): number {
    return this.read(node, Part.Words);
  }

  /** How many words end at a node or below it. O(1). */
  wordsBelow(node: number): number {
    return this.read(node, Part.Passing);
  }

  private read(node: number, part: Part): number {
    checkIndex(node, this.nodeCount);
    return this.nodes[node * Part.Width + part];
  }

  private step(node: number, code: number): number | undefined {
    const { nodes } = this;
    const at = (node + 1) * Part.Width;
    if (node + 1 === this.nodeCount) return undefined;
    if (nodes[at + Part.Parent] === node && nodes[at + Part.Letter] === code) return node + 1;
    const branch = this.branches.find(node, code);
    return branch < 0 ? undefined : this.branchNodes[branch];
  }

  private addNode(parent: number, code: number): number {
    const node = this.nodeCount++;
    if (node * Part.Width === this.nodes.length) this.nodes = doubled(this.nodes);
    this.nodes[node * Part.Width + Part.Parent] = parent;
    this.nodes[node * Part.Width + Part.Letter] = code;
    if (parent !== node - 1) this.branchNodes[this.branches.add(parent, code)] = node;
    return node;
  }
}
