// The TypeScript port of Go's internal/engine/suggest.go: change them together.
import type { Files } from "./files";
import type { Unit } from "./parse";

const TWO_EDITS_FROM = 7;
const spellable = /^(?!.*\d{3})(?:--)?[a-z][a-z0-9_./-]{2,63}$/;

/** Rewrites a query with the nearest spelling for each name that the index lacks, or returns "". */
export async function correct(files: Files, units: Unit[]): Promise<string> {
  let mended = false;
  const texts = units.map(async ({ raw, tokens, exclude }) => {
    for (const { text } of tokens) {
      if (exclude || !spellable.test(text) || (await files.entry(text))) continue;
      const spelling = await nearest(files, text);
      if (spelling) [raw, mended] = [raw.replace(text, spelling), true];
    }
    return raw;
  });
  const corrected = (await Promise.all(texts)).join(" ");
  return mended ? corrected : "";
}

async function nearest(files: Files, name: string): Promise<string> {
  const allowed = name.length >= TWO_EDITS_FROM ? 2 : 1;
  const offsets = [0, 1, -1, 2, -2].slice(0, 1 + 2 * allowed);
  const spellings = (
    await Promise.all(offsets.map((offset) => files.spellings(name.length + offset)))
  ).flat();
  for (let edits = 1; edits <= allowed; edits++) {
    const found = spellings.find((spelling) => {
      const other = spelling.toLowerCase();
      return other !== name && (within(name, other, edits) || swapped(name, other));
    });
    if (found) return found;
  }
  return "";
}

function shared(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i;
}

/** Reports whether Levenshtein's distance is at most edits. */
function within(a: string, b: string, edits: number): boolean {
  if (!edits || a === b) return a === b;
  const i = shared(a, b);
  const rest = (skipA: number, skipB: number) => within(a.slice(i + skipA), b.slice(i + skipB), edits - 1);
  return rest(1, 1) || rest(1, 0) || rest(0, 1);
}

function swapped(a: string, b: string): boolean {
  const i = shared(a, b);
  return a.slice(i) === b.charAt(i + 1) + b.charAt(i) + b.slice(i + 2);
}
