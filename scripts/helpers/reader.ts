import type { Reader } from "../types";

export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** As strict as testlib: no plus sign, no leading zeros and no -0. */
const INTEGER = /^(0|-?[1-9]\d*)$/;

export class ReadError extends Error {
  constructor(
    readonly reader: Reader,
    message: string,
  ) {
    super(message);
  }
}

function isSpace(code: number): boolean {
  return code === 0x20 || (code >= 0x09 && code <= 0x0d);
}

export class TextReader implements Reader {
  private at = 0;

  constructor(private readonly source: string | undefined) {}

  get text(): string {
    if (this.source === undefined) throw new ReadError(this, "there is none");
    return this.source;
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
    const isMidLine = this.at > 0 && this.text[this.at - 1] !== "\n";
    if (this.at >= this.text.length) throw this.unexpected("a line", "");
    const newline = this.text.indexOf("\n", this.at);
    const end = newline < 0 ? this.text.length : newline;
    const line = this.text.slice(this.at, end).replace(/\r$/, "");
    this.at = end + 1;
    return isMidLine ? line.trimStart() || this.line() : line;
  }

  atEnd(): boolean {
    return this.nextStart() >= this.text.length;
  }

  end(): void {
    if (!this.atEnd()) throw this.unexpected("nothing more", this.next());
  }

  private nextStart(): number {
    const { text } = this;
    let start = this.at;
    while (start < text.length && isSpace(text.charCodeAt(start))) start++;
    return start;
  }

  private next(): string {
    const { text } = this;
    const start = (this.at = this.nextStart());
    while (this.at < text.length && !isSpace(text.charCodeAt(this.at))) this.at++;
    return text.slice(start, this.at);
  }

  private unexpected(expected: string, token: string): ReadError {
    const line = this.text.slice(0, this.at).trimEnd().split("\n").length;
    const found = token === "" ? "the end" : JSON.stringify(token.slice(0, 40));
    return new ReadError(this, `line ${line}: expected ${expected}, found ${found}`);
  }
}
