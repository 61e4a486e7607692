// The flags of Kattis's default output validator, and numbers as it reads them.

export interface KattisFlags {
  isCaseSensitive: boolean;
  isSpaceSensitive: boolean;
  /** A negative tolerance is none. */
  absolute: number;
  relative: number;
}

// glibc's scanf also takes an exponent that has no digits, and a bare "0x.".
const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e[+-]?|(e[+-]?\d+))?$/i;
const HEXADECIMAL =
  /^([+-]?)0x(?=[\da-f]|\.[\da-f]|\.$)([\da-f]*)(?:\.([\da-f]*))?(?:p[+-]?|p([+-]?\d+))?$/i;
/** More hexadecimal digits than this change nothing in a double. */
const HEX_DIGITS = 32;

function readHexadecimal([, sign, whole, fraction = "", exponent = "0"]: string[]): number {
  const digits = (whole + fraction).replace(/^0+/, "");
  const kept = digits.slice(0, HEX_DIGITS);
  if (kept === "") return 0;
  const power = Number(exponent) + 4 * (digits.length - kept.length - fraction.length);
  // The power is applied in halves, since it may overflow where the whole product does not.
  const half = Math.trunc(power / 2);
  return (sign === "-" ? -1 : 1) * Number(`0x${kept}`) * 2 ** half * 2 ** (power - half);
}

/** The finite value that `sscanf("%lf")` reads from a whole word, if there is one. */
export function scanNumber(word: string): number | undefined {
  const decimal = DECIMAL.exec(word);
  const hexadecimal = decimal ? null : HEXADECIMAL.exec(word);
  const value = decimal
    ? Number(decimal[1] + (decimal[2] ?? ""))
    : hexadecimal && readHexadecimal(hexadecimal);
  return value !== null && Number.isFinite(value) ? value : undefined;
}

export function parseKattisFlags(words: string[]): KattisFlags {
  const flags = { isCaseSensitive: false, isSpaceSensitive: false, absolute: -1, relative: -1 };
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word === "case_sensitive") flags.isCaseSensitive = true;
    else if (word === "space_change_sensitive") flags.isSpaceSensitive = true;
    else if (/^float_(absolute_|relative_)?tolerance$/.test(word)) {
      const tolerance = scanNumber(words[++at] ?? "");
      if (tolerance === undefined) throw new Error(`the flag ${word} needs a number after it`);
      if (!word.includes("relative")) flags.absolute = tolerance;
      if (!word.includes("absolute")) flags.relative = tolerance;
    } else throw new Error(`Kattis's comparison has no flag "${word}"`);
  }
  return flags;
}
