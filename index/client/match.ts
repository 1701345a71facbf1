// The TypeScript port of Go's internal/query/match.go, which gives the reasons: change them together.
import type { Entry, Files } from "./files";
import { EXACT, FALLBACK, PLAIN, PREFIX, type Slot } from "./plan";
import { forms, singular, startsCJK } from "./token";

const PLURAL = 8;
const WHOLE_WORDS = 6;
const INFLECTION = 3;
const BEGINNING = 3;
const MIN_STEM = 4;

/** The terms that fill a slot, each with its weight, and what to highlight for them. */
export interface Filled {
  terms: [Entry, number][];
  needles: string[];
}

export async function fill(files: Files, { text, reach }: Slot): Promise<Filled> {
  const one = singular(text);
  const stem = one.length >= MIN_STEM && text.startsWith(one) ? one : text;
  let [longer, ...found] = await Promise.all([
    reach === PREFIX ? files.withPrefix(stem) : [],
    ...(reach === EXACT ? [text] : forms(text)).map((form) => files.entry(form)),
  ]);
  const exact = found.filter((entry) => !!entry);
  if (reach === FALLBACK && !exact.length) longer = await files.withPrefix(stem);

  const sameNumber = longer.filter(([term]) => !/^\d\d/.test(term.slice(stem.length - 1)));
  const needles = exact.map(([term]) => term);
  const terms = exact.map((entry): [Entry, number] => [
    entry,
    entry[0] === text ? PLAIN : singular(entry[0]) === one ? PLURAL : INFLECTION,
  ]);
  for (const entry of sameNumber.length ? sameNumber : longer) {
    if (needles.includes(entry[0])) continue;
    const rest = entry[0].slice(stem.length);
    terms.push([entry, startsCJK(rest) ? PLAIN : /^[-_./]/.test(rest) ? WHOLE_WORDS : BEGINNING]);
  }
  if (reach >= FALLBACK) needles.push(stem);
  return { terms, needles };
}

/** Returns the strings to highlight for a phrase: its words, and its runs put together again. */
export function phraseNeedles(slots: Slot[], filled: (Filled | undefined)[]): string[] {
  const needles: string[] = [];
  let run: string[] = [];
  let start = -1;
  slots.forEach(({ text }, i) => {
    if (!startsCJK(text)) {
      needles.push(...(filled[i]?.needles ?? []));
      return;
    }
    if (i <= start + run.length) needles.pop();
    else start = i;
    run = [...run.slice(0, i - start), ...text];
    needles.push(run.join(""));
  });
  return needles;
}
