import { isSpace } from "../../base/text";
import type { Reader } from "../../base/types";
import { visible } from "../../base/visible";

export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** As strict as testlib: no plus sign, no leading zeros and no -0. */
const INTEGER = /^(0|-?[1-9]\d*)$/;

/** Of text that is still arriving, a line or `text` may be this long. A string holds twice as much. */
const MAX_UNREAD_LETTERS = 250_000_000;

export class ReadError extends Error {
  constructor(
    readonly reader: Reader,
    message: string,
  ) {
    super(message);
  }
}

function countLineEnds(text: string, end: number): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export class TextReader implements Reader {
  private at = 0;
  private isMidLine = false;
  private linesDropped = 0;
  private isTakenWhole = false;

  /** @param receive For text that is still arriving: its next piece, which never splits a word. */
  constructor(
    private source: string | undefined,
    private readonly receive?: () => string | undefined,
  ) {}

  get text(): string {
    this.isTakenWhole = true;
    this.extend();
    return this.held();
  }

  /** Whether some of it was read by tokens or lines, and none through `text`. */
  get isReadInPieces(): boolean {
    return this.at > 0 && !this.isTakenWhole;
  }

  int(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, name = "an integer"): number {
    const token = this.next();
    const value = INTEGER.test(token) ? Number(token) : NaN;
    if (value >= min && value <= max) return value;
    const isRanged = min !== Number.MIN_SAFE_INTEGER || !Number.isNaN(value);
    throw this.unexpected(isRanged ? `${name} from ${min} to ${max}` : name, token);
  }

  bigint(): bigint {
    const token = this.next();
    if (!INTEGER.test(token)) throw this.unexpected("an integer", token);
    return BigInt(token);
  }

  number(): number {
    const token = this.next();
    if (DECIMAL.test(token) && Number.isFinite(Number(token))) return Number(token);
    throw this.unexpected("a number", token);
  }

  word(): string {
    const token = this.next();
    if (token === "") throw this.unexpected("a word", token);
    return token;
  }

  line(): string {
    if (!this.held().includes("\n", this.at)) this.extend(/\n/);
    const [text, { at, isMidLine }] = [this.held(), this];
    if (at >= text.length) throw this.unexpected("a line", "");
    const end = text.indexOf("\n", at) + 1 || text.length;
    const line = text.slice(at, end).replace(/\r?\n?$/, "");
    [this.at, this.isMidLine] = [end, false];
    return isMidLine ? line.trimStart() || this.line() : line;
  }

  atEnd(): boolean {
    return this.nextStart() >= this.held().length;
  }

  end(): void {
    if (!this.atEnd()) throw this.unexpected("nothing more", this.next());
  }

  private held(): string {
    if (this.source === undefined) throw new ReadError(this, "there is none");
    return this.source;
  }

  /**
   * Waits for a piece of text that holds what is wanted, or for the end, and drops what has been
   * read. The pieces are joined once, as joining at each would take quadratic time.
   */
  private extend(wanted?: RegExp): void {
    const pieces: string[] = [];
    for (let piece, length = 0; (piece = this.receive?.()) !== undefined;) {
      if ((length += piece.length) > MAX_UNREAD_LETTERS)
        throw new ReadError(this, `over ${MAX_UNREAD_LETTERS} characters came in one message`);
      pieces.push(piece);
      if (wanted?.test(piece)) break;
    }
    if (pieces.length === 0) return;
    this.linesDropped += countLineEnds(this.held(), this.at);
    [this.source, this.at] = [this.held().slice(this.at) + pieces.join(""), 0];
  }

  private skipSpace(): number {
    const text = this.held();
    let start = this.at;
    while (start < text.length && isSpace(text.charCodeAt(start))) start++;
    return start;
  }

  private nextStart(): number {
    const start = this.skipSpace();
    if (start < this.held().length) return start;
    this.extend(/[^\t-\r ]/);
    return this.skipSpace();
  }

  private next(): string {
    const start = (this.at = this.nextStart());
    const text = this.held();
    while (this.at < text.length && !isSpace(text.charCodeAt(this.at))) this.at++;
    this.isMidLine = true;
    return text.slice(start, this.at);
  }

  private unexpected(expected: string, token: string): ReadError {
    const read = this.held().slice(0, this.at).trimEnd();
    const line = 1 + this.linesDropped + countLineEnds(read, read.length);
    const found = token === "" ? "the end" : `"${visible(token.slice(0, 40))}"`;
    return new ReadError(this, `line ${line}: expected ${expected}, found ${found}`);
  }
}
