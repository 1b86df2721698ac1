// SHA-256 as in FIPS 180-4. `crypto.subtle` is missing on plain http, where most guests are.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @type {(root: number) => number} */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, by: number) => number} */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/**
 * The digest as eight 32-bit words.
 * @param {string} text
 */
export function digest(text) {
  const message = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  padded.set([...message, 0x80]);
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, 8 * message.length);

  let state = START;
  for (let at = 0; at < padded.length; at += 64) {
    const words = Array.from({ length: 16 }, (_, index) => blocks.getInt32(at + 4 * index));
    while (words.length < 64) {
      const [x, y] = [words[words.length - 15], words[words.length - 2]];
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      words.push((words[words.length - 16] + words[words.length - 7] + mixed) | 0);
    }
    const after = words.reduce(round, state);
    state = state.map((word, index) => (word + after[index]) | 0);
  }
  return state.map((word) => word >>> 0);
}

/** @type {(state: number[], word: number, index: number) => number[]} */
function round([a, b, c, d, e, f, g, h], word, index) {
  const choice = (e & f) ^ (~e & g);
  const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + ROUNDS[index] + word;
  const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
  return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
}

/** @type {(words: Iterable<number>) => string} */
export const hex = (words) =>
  Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");

/** @type {(text: string) => string} */
export const hashOf = (text) => hex(digest(text));
