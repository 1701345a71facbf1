// The TypeScript port of Go's internal/token: change them together.

/** A run of text written without spaces (CJK), or a name: words joined by `-_./`, perhaps after a sigil. */
export interface Token {
  text: string;
  cjk: boolean;
}

const MAX_RUNES = 96;
const CJK =
  "\u3005-\u3007\u3041-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\u{20000}-\u{3ffff}";
const cjkPattern = new RegExp(`^[${CJK}]`, "u");
const otherScript = new RegExp(`[^\\0-\\x7f${CJK}]`, "u");

const tokensOf = (letter: string) =>
  new RegExp(`([${CJK}]+)|(?:#(?=\\d)|(?<!${letter})(?:--|@))?${letter}+(?:[-_./]${letter}+)*`, "gu");
const commonTokens = tokensOf("[a-zA-Z0-9]");
let anyTokens: RegExp | undefined;

/** A pattern with all of Unicode's letters takes some 5 ms to compile, and few queries need it. */
function tokenPattern(text: string): RegExp {
  if (!otherScript.test(text)) return commonTokens;
  anyTokens ??= tokensOf(`(?:(?![${CJK}])[\\p{L}\\p{Nd}\\p{M}])`);
  return anyTokens;
}

export const startsCJK = (text: string): boolean => cjkPattern.test(text);

/** Lowers letter case one character at a time, as Go does. */
export const lower = (text: string): string => text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");

/** Gives the form in which terms are compared. */
export const fold = (text: string): string => lower(text.replace(/[\p{Cf}\p{VS}]/gu, "").normalize("NFKC"));

/** Drops the long vowel that may or may not be written at the end of a loanword. */
export const short = (text: string): string => text.replace(/([ァ-ー]{2}[ァ-ヺ])ー$/, "$1");

export const split = (text: string): Token[] =>
  Array.from(text.matchAll(tokenPattern(text)), (match) => ({ text: match[0], cjk: !!match[1] }));

export const words = (name: string): string[] => name.replace(/^[-#@]+/, "").split(/[-_./]/);

export const clip = (term: string): string => [...term].slice(0, MAX_RUNES).join("");

/** Writes tokens with a space only between two names. */
export const join = (tokens: Token[]): string =>
  tokens.map((token, i) => (i && !token.cjk && !tokens[i - 1]?.cjk ? " " : "") + token.text).join("");

const inflectable = /^[a-z][a-z0-9]*[a-z]{2}$/;
const plural = /^(?:(.{2,})ies|(.+(?:ss|x|ch|sh|tus|ias))es|(.{2,}[^su])s|(.pu)s)$/;
const derived = /^(?:(.*[aeiouy].*[^e]|[aeiou][^e]|[^aeiou]+[aiouy][^e])(?:ed|ing)|(.{5,})ion)$/;
const shortRoot = /^[^aeiou]*[aeiou][^aeiouwxy]$/;

export function singular(word: string): string {
  const match = inflectable.test(word) && plural.exec(word);
  if (!match) return word;
  return match[1] ? `${match[1]}y` : match.slice(2).join("");
}

/** Returns a folded word, followed by its possible inflections. */
export const forms = (word: string): string[] =>
  inflectable.test(word) ? [...new Set([word, ...bases(word).flatMap(inflect)])] : [word];

function bases(word: string): string[] {
  const one = singular(word);
  const found = [one];
  if (word.endsWith("ches")) found.push(word.slice(0, -1));
  const match = derived.exec(one);
  if (!match) return found;
  const root = match.slice(1).join("");
  found.push(`${root}e`);
  if (!shortRoot.test(root)) found.push(root);
  if (root.endsWith("i")) found.push(`${root.slice(0, -1)}y`);
  else if (/..(.)\1$/.test(root)) found.push(root.slice(0, -1));
  else if (match[2] && /.{6}at$/.test(root)) found.push(`${root.slice(0, -2)}e`);
  return found;
}

function inflect(base: string): string[] {
  const last = base.slice(-1);
  const stem = base.slice(0, -1);
  const found = [base, `${base}s`];
  let root = base;
  if (last === "e") root = stem;
  else if (last === "y") found.push(`${stem}ies`, `${stem}ied`);
  else if ("sxh".includes(last)) found.push(`${base}es`);
  else found.push(`${base}${last}ed`, `${base}${last}ing`);
  if (!shortRoot.test(base)) found.push(`${root}ed`, `${root}ing`);
  if (root.length >= 5) found.push(`${root}ion`, `${root}ions`, `${root}ation`, `${root}ations`);
  return found;
}
