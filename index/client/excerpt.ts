// The TypeScript port of Go's internal/excerpt, which gives the reasons: change them together.
import type { Doc, Passage } from "./files";
import { fold, startsCJK } from "./token";

const WIDTH = 240;
const LEAD = 60;
const ANYWHERE_FROM = 5;

export interface Excerpt extends Omit<Passage, "text"> {
  /** Plain and matching text in turn, starting with plain. */
  parts: string[];
}

interface Mark {
  start: number;
  end: number;
  needle: string;
}

/** Returns the passage that leads for a reader of lang, and then one that shows the clauses that it lacks. */
export function excerpts({ passages }: Doc, clauses: string[][], lang: string): Excerpt[] {
  const first =
    passages?.find((passage) => passage.lang === lang && !/note|symptom/.test(passage.source)) ??
    passages?.[0];
  if (!passages || !first) return [];
  const needles = [...new Set(clauses.flat())];
  const shown = find(first.text, needles);
  const found = [cut(first, shown)];
  const missing = unseen(clauses, shown);
  let best = 0;
  for (const passage of missing.length ? passages : []) {
    const marks = find(passage.text, needles);
    const added = missing.length - unseen(missing, marks).length;
    const score = added && 2 * added + +(passage.lang === lang);
    if (score > best) [best, found[1]] = [score, cut(passage, marks)];
  }
  return found;
}

const unseen = (clauses: string[][], marks: Mark[]) =>
  clauses.filter((needles) => !marks.some((mark) => needles.some((needle) => mark.needle.includes(needle))));

function find(text: string, needles: string[]): Mark[] {
  let folded = fold(text);
  // Where each folded character came from. Mostly folding moves nothing, and these stay empty.
  const starts: number[] = [];
  const ends: number[] = [];
  if (folded !== text.toLowerCase() || folded.length !== text.length) {
    folded = "";
    for (const { 0: cluster, index } of text.matchAll(/.[\p{M}\uff9e\uff9f]*/gsu)) {
      folded += cluster < "\x7f" && cluster.length === 1 ? cluster.toLowerCase() : fold(cluster);
      while (starts.length < folded.length) {
        starts.push(index);
        ends.push(index + cluster.length);
      }
    }
  }
  const marks: Mark[] = [];
  for (const needle of needles) {
    for (let at = folded.indexOf(needle); at >= 0; at = folded.indexOf(needle, at + 1)) {
      const last = at + needle.length - 1;
      const mark = { start: starts[at] ?? at, end: ends[last] ?? last + 1, needle };
      if (stands(text, mark)) marks.push(mark);
    }
  }
  let reached = 0;
  return marks
    .sort((a, b) => a.start - b.start || b.needle.length - a.needle.length)
    .filter(({ start, end }) => {
      const isClear = start >= reached;
      if (isClear) reached = end;
      return isClear;
    });
}

function stands(text: string, { start, end, needle }: Mark): boolean {
  if (needle.length >= ANYWHERE_FROM || /[^ -~]/.test(needle)) return true;
  const edge = (at: number) => !at || !/^[a-zA-Z0-9][a-z0-9]/.test(text.slice(at - 1, at + 1));
  return edge(start) && (needle.length > 2 || edge(end));
}

function cut({ text, ...passage }: Passage, marks: Mark[]): Excerpt {
  const isASCII = (at: number) => text.charCodeAt(at) < 128;
  const first = marks[0];
  let from = 0;
  if (first && first.end > move(text, 0, WIDTH - LEAD, 1)) {
    from = move(text, first.start, LEAD, -1);
    const space = text.indexOf(" ", from);
    if (from && space >= 0 && space < first.start && isASCII(from)) from = space + 1;
  }
  let to = move(text, from, WIDTH, 1);
  const space = text.lastIndexOf(" ", to);
  if (isASCII(to) && space >= 0 && /^[ -~]{0,29}$/.test(text.slice(space, to))) to = space;
  const parts: string[] = [];
  let at = from;
  for (const { start, end } of marks) {
    if (start >= to) break;
    parts.push(text.slice(at, start), text.slice(start, end));
    at = end;
    to = Math.max(to, end);
  }
  parts.push(text.slice(at, to) + (to < text.length ? "…" : ""));
  if (from) parts[0] = `…${parts[0]}`;
  return { ...passage, parts };
}

/** Returns the offset that lies some columns away, in the direction of step. */
function move(text: string, from: number, columns: number, step: 1 | -1): number {
  let at = from;
  for (let left = columns; left > 0 && (step > 0 ? at < text.length : at > 0); left--) {
    const before = at;
    at += step;
    if (text.charCodeAt(at) >> 10 === 0x37) at += step; // the middle of a surrogate pair
    const char = Math.min(at, before);
    if (text.charCodeAt(char) > 0x3000 && startsCJK(text.slice(char, char + 2))) left--;
  }
  return at;
}
