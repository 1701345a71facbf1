// The TypeScript port of Go's internal/engine, where bleve does the matching: change them together.
import type { Files } from "./files";
import { type Filled, fill, phraseNeedles } from "./match";
import { type Expansion, type Node, type Phrase, PLAIN, type Plan, type Spelling } from "./plan";

const MAX_COMPLETIONS = 5;

/** The score of each document that matches. */
export type Scores = Map<number, number>;

export interface Ranking {
  /** The documents that match the words of the query, the most relevant first. */
  docs: number[];
  /** The folded strings to highlight, for each clause. */
  needles: string[][];
  /** In a loose search, the words that a document does not have. */
  lacks?: (doc: number) => string[];
}

export const rarity = ({ manifest }: Files, { size }: Scores): number =>
  Math.round(16 * Math.log2(1 + manifest.docs / (size || 1)));

export const best = (scores: Scores): number[] =>
  [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([doc]) => doc);

export async function rank(files: Files, plan: Plan): Promise<Ranking> {
  const needles = plan.must.map((): string[] => []);
  // Everything is asked for at once, so that all shards travel in one round trip.
  const [must, mustNot, everything] = await Promise.all([
    Promise.all(plan.must.map((node, i) => score(files, node, needles[i]))),
    Promise.all(plan.mustNot.map((node) => score(files, node))),
    plan.all && !plan.must.length ? files.everyDocument() : [],
  ]);
  const rarities = must.map((scores) => rarity(files, scores));
  const scored: Scores = new Map();
  for (const doc of must[0]?.keys() ?? everything) {
    const total = must.reduce(
      (sum, scores, i) => sum + (scores.get(doc) ?? Number.NaN) * (rarities[i] ?? 0),
      0,
    );
    if (total >= 0 && !mustNot.some((scores) => scores.has(doc))) scored.set(doc, total);
  }
  return { docs: best(scored), needles };
}

export async function score(files: Files, node: Node, needles: string[] = []): Promise<Scores> {
  if ("slots" in node) return scorePhrase(files, node, needles);
  if ("spelling" in node) return scoreSpelling(files, node, needles);
  if ("first" in node) {
    for (const child of node.first) {
      const scores = await score(files, child, needles);
      if (scores.size) return scores;
    }
    return new Map();
  }
  const children = "any" in node ? node.any : node.all;
  const scored = await Promise.all(children.map((child) => score(files, child, needles)));
  return scored.reduce("any" in node ? strongest : weakest);
}

function strongest(scores: Scores, other: Scores): Scores {
  other.forEach((score, doc) => {
    raise(scores, doc, score);
  });
  return scores;
}

function raise(scores: Scores, doc: number, score: number): void {
  if (score > (scores.get(doc) ?? -1)) scores.set(doc, score);
}

function weakest(scores: Scores, other: Scores): Scores {
  scores.forEach((score, doc) => {
    const theirs = other.get(doc);
    if (theirs === undefined) scores.delete(doc);
    else if (theirs < score) scores.set(doc, theirs);
  });
  return scores;
}

async function scoreSpelling(
  files: Files,
  { spelling, weight }: Spelling,
  needles: string[],
): Promise<Scores> {
  const scores: Scores = new Map();
  const found = await files.eachMatch(spelling, (doc, score) =>
    scores.set(doc, Math.floor((score * weight) / PLAIN)),
  );
  needles.push(...found);
  return scores;
}

async function scorePhrase(files: Files, { slots, weight }: Phrase, needles: string[]): Promise<Scores> {
  const filled = await Promise.all(slots.map((slot) => (slot.text ? fill(files, slot) : undefined)));
  // The rarest slot goes first, and the others only look at the documents that are left.
  const order = filled
    .flatMap((slot, offset) => (slot ? [{ slot, offset, size: encodedSize(slot) }] : []))
    .sort((a, b) => a.size - b.size);
  let scores: Scores | undefined;
  let starts: Map<number, number[]> | undefined;
  for (const { slot, offset } of order) {
    const best: Scores = new Map();
    const kept = new Map<number, number[]>();
    for (const [[, postings], termWeight] of slot.terms) {
      files.eachPosting(postings, (doc, impact, positions) => {
        const known = starts?.get(doc);
        if (starts && !known) return;
        raise(best, doc, Math.floor((impact * termWeight * weight) / PLAIN));
        if (order.length === 1) return;
        for (const position of positions) {
          const start = position - offset;
          if (known && !known.includes(start)) continue;
          if (!kept.get(doc)?.push(start)) kept.set(doc, [start]);
        }
      });
    }
    if (order.length > 1) for (const doc of best.keys()) if (!kept.has(doc)) best.delete(doc);
    scores = scores ? weakest(best, scores) : best;
    starts = kept;
    if (!scores.size) return scores;
  }
  needles.push(...phraseNeedles(slots, filled));
  return scores ?? new Map();
}

const encodedSize = ({ terms }: Filled) => terms.reduce((sum, [entry]) => sum + entry[1].length, 0);

/** Returns the numbers that matched only as the start of others. */
export async function completions(files: Files, { numbers }: Plan): Promise<Expansion[]> {
  const found = numbers.map(async (slot) => {
    const to = (await fill(files, slot)).terms.map(([[term]]) => term).sort();
    return /^\d/.test(to[0]?.slice(slot.text.length) ?? "")
      ? [{ from: slot.text, to: to.slice(0, MAX_COMPLETIONS) }]
      : [];
  });
  return (await Promise.all(found)).flat();
}
