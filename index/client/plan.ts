// The TypeScript port of Go's internal/query/plan.go, which gives the reasons: change them together.
import type { Glossary } from "./glossary";
import type { Unit } from "./parse";
import { clip, join, lower, short, type Token, words } from "./token";

export const PLAIN = 10;
const ADJACENT = 13;
const VARIANT = 9;
const SEGMENT = 7;
const SYNONYM = 3;
const MAX_SPAN = 4;
const PASTED_FROM = 13;
const MAX_TOKENS = 128;
const MAX_RUN = 256;

export const EXACT = 0;
export const INFLECTED = 1;
export const FALLBACK = 2;
export const PREFIX = 3;

/** The terms that can fill one position. With no text, anything can. */
export interface Slot {
  text: string;
  reach: number;
}

export interface Phrase {
  slots: Slot[];
  weight: number;
}

/** A spelling of the glossary, in lower case. Go has matched its phrase for the export. */
export interface Spelling {
  spelling: string;
  weight: number;
}

export type Node = Phrase | Spelling | { any: Node[] } | { all: Node[] } | { first: Node[] };

export interface Expansion {
  from: string;
  to: string[];
}

const slot = (text = "", reach = EXACT): Slot => ({ text: clip(text), reach });

export const single = (text: string, reach: number, weight = PLAIN): Phrase => ({
  slots: [slot(text, reach)],
  weight,
});

const countTokens = (units: Unit[]) => units.reduce((n, unit) => n + unit.tokens.length, 0);

export const isPasted = (units: Unit[]): boolean => countTokens(units) >= PASTED_FROM;

const stopWords = new Set(
  "a about after am an and any are as at be been but by can could did do does for from get got has have how i if in into is it its me my now of on or our should since so still than that the their then there these this to us was we were what when where which who why will with would you your".split(
    " ",
  ),
);

export const isFiller = ({ text }: Token): boolean => stopWords.has(text);

/** A name as typed and without the ending of a metric's series; and that without more and more of a prefix. */
export function metricNames(name: string): [asTyped: string[], unprefixed: string[]] {
  const metric = /^(\w+_\w+)_(?:bucket|sum|count)$/.exec(name)?.[1];
  const parts = /^[a-z0-9]+(?:_[a-z0-9]+)+$/.test(name) ? (metric ?? name).split("_") : [];
  const unprefixed = [1, 2, 3].filter((i) => parts.length - i >= 3).map((i) => parts.slice(i).join("_"));
  return [metric ? [name, metric] : [name], unprefixed];
}

function nameNodes({ text, reach }: Slot): Node[] {
  const [asTyped, unprefixed] = metricNames(text);
  const variant = (name: string) => single(name, EXACT, VARIANT);
  const nodes = [single(text, reach), ...asTyped.slice(1).map(variant)];
  if (/^\d{3,}$/.test(text)) nodes.push(single(`#${text}`, EXACT));
  return unprefixed.length ? [{ first: [{ any: nodes }, ...unprefixed.map(variant)] }] : nodes;
}

export class Plan {
  must: Node[] = [];
  mustNot: Node[] = [];
  /** Without `must`, it starts from every document: the query only filters or excludes. */
  all = false;
  expansions: Expansion[] = [];
  /** The words that may be taken for the start of a longer number. */
  numbers: Slot[] = [];

  constructor(
    units: Unit[],
    private glossary: Glossary,
    private pasted = isPasted(units),
  ) {
    if (countTokens(units) > MAX_TOKENS) return;
    const loose: Token[] = [];
    for (const unit of units) {
      this.all ||= !!unit.facet || unit.exclude;
      if (unit.facet) continue;
      if (unit.exclude) this.exclude(unit);
      else if (unit.quoted) this.must.push(phrase(unit.tokens, EXACT, PLAIN));
      else loose.push(...unit.tokens);
    }
    this.must.push(...this.clauses(loose, true));
  }

  exclude({ quoted, tokens }: Unit): void {
    this.mustNot.push(quoted ? phrase(tokens, EXACT, PLAIN) : { all: this.clauses(tokens, false) });
  }

  clauses(tokens: Token[], typing: boolean): Node[] {
    const clauses = tokens.map(() => ({ any: [] as Node[] }));
    const offer = (from: number, to: number, ...nodes: Node[]) => {
      for (const clause of clauses.slice(from, to)) clause.any.push(...nodes);
    };
    let before: Slot | undefined;
    tokens.forEach((token, i) => {
      const own = slot(
        token.text,
        this.pasted ? INFLECTED : reach(token.text, typing && i === tokens.length - 1),
      );
      const isWord = !token.cjk && !/[-_./#@]/.test(token.text) && !(this.pasted && isFiller(token));
      offer(i, i + 1, ...(token.cjk ? this.runNodes(token.text) : nameNodes(own)));
      if (typing && own.reach >= FALLBACK && /\d$/.test(token.text)) this.numbers.push(own);
      if (isWord && before) {
        const joined = { slots: [slot(before.text + own.text, own.reach)], weight: ADJACENT };
        offer(i - 1, i + 1, joined, { slots: [before, own], weight: ADJACENT });
      }
      before = isWord ? own : undefined;
    });
    for (let i = 0; i < tokens.length; ) {
      let end = Math.min(i + MAX_SPAN, tokens.length);
      let nodes = this.synonyms(tokens.slice(i, end));
      while (!nodes.length && end > i + 1) nodes = this.synonyms(tokens.slice(i, --end));
      const token = tokens[i];
      offer(i, end, ...(!nodes.length && token?.cjk ? this.segmented(token.text) : nodes));
      i = end;
    }
    return clauses;
  }

  private synonyms(tokens: Token[]): Node[] {
    const from = join(tokens);
    const to = this.glossary.others(tokens);
    if (to.length && !this.expansions.some((known) => known.from === from))
      this.expansions.push({ from, to });
    return to.map((spelling) => ({ spelling: lower(spelling), weight: SYNONYM }));
  }

  private segmented(run: string): Node[] {
    const ending = this.glossary.cut(run).at(-1);
    if (ending?.isTerm && /^[ぁ-ゖ]/.test(ending.text)) {
      const others = this.glossary
        .others([{ text: ending.text, cjk: true }])
        .filter((other) => /^[ぁ-ゖ]/.test(other));
      return others.map((other) => this.runPhrase(run.slice(0, -ending.text.length) + other, SEGMENT));
    }
    const all = this.glossary.segment(run).map((text) => {
      const tokens = [{ text, cjk: true }];
      return { any: [...this.synonyms(tokens), this.runPhrase(text, SEGMENT)] };
    });
    return all.length ? [{ all }] : [];
  }

  private runNodes(run: string): Node[] {
    const noun = koreanParticle.exec(run)?.[1];
    return [this.runPhrase(run, PLAIN), ...(noun ? [this.runPhrase(noun, SEGMENT)] : [])];
  }

  private runPhrase(run: string, weight: number): Node {
    const text = short(run);
    return this.glossary.groupOf(text)
      ? { spelling: text, weight }
      : phrase([{ text, cjk: true }], EXACT, weight);
  }
}

function reach(name: string, unfinished: boolean): number {
  const n = [...name].length;
  if (name[0] === "@" || (unfinished && n === 2)) return FALLBACK;
  return n >= 4 || (unfinished && n === 3) ? PREFIX : INFLECTED;
}

const koreanParticle =
  /^([가-힣]{2,}?)(?:에서|에게|으로|부터|까지|보다|처럼|[을를이가은는의에와과로도만]){1,2}$/;

function phrase(tokens: Token[], last: number, weight: number): Phrase {
  const slots = tokens.flatMap(({ text, cjk }, i) => {
    if (cjk) return [...(tokens[i - 1]?.cjk ? [slot()] : []), ...runSlots([...text].slice(0, MAX_RUN))];
    return (tokens.length > 1 ? words(text) : [text]).map((word, j, all) =>
      slot(word, i === tokens.length - 1 && j === all.length - 1 ? last : EXACT),
    );
  });
  if (!slots.at(-1)?.text) slots.pop();
  return { slots, weight };
}

function runSlots(run: string[]): Slot[] {
  const n = run.length;
  if (n === 1) return [slot(run[0], PREFIX)];
  return run.map((char, i) => (i < n - 1 && (i % 2 === 0 || i === n - 2) ? slot(char + run[i + 1]) : slot()));
}
