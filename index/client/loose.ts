// The TypeScript port of Go's internal/query/loose.go, which gives the reasons: change them together.
import { type Glossary, particles } from "./glossary";
import type { Unit } from "./parse";
import {
  EXACT,
  INFLECTED,
  isFiller,
  isPasted,
  type Node,
  type Phrase,
  PLAIN,
  Plan,
  type Slot,
  single,
} from "./plan";
import { clip, type Token, words } from "./token";

export const MAX_WORDS = 400;
const MIN_TAIL = 10;

export interface Word {
  text: string;
  /** Without it, the word is set aside unseen. */
  node?: Node;
  isName?: boolean;
}

export interface Loose {
  plan: Plan;
  words: Word[];
  pairs: Phrase[];
}

export function isNoise({ text }: Token): boolean {
  const parts = words(text);
  const noise = parts.length === 1 ? /^\d{1,4}$|\d{3}|\d[a-z]{1,3}\d|^[a-z]$/ : /^\d{3,}$/;
  return noise.test(parts.at(-1) ?? "") && !/^(?:#|cve-|kep-|x509|sha)/.test(text);
}

export const isGrammar = ({ text, cjk }: Token, glossary: Glossary): boolean =>
  cjk && /^[ぁ-ゖ]|^.$/u.test(text) && !glossary.has(text);

/** The tokens that a query asks for, with each run of Japanese in pieces. */
export function askedFor(units: Unit[], glossary: Glossary): Token[] {
  const pasted = isPasted(units);
  return units
    .flatMap((unit) => (unit.exclude && !pasted ? [] : unit.tokens))
    .flatMap((token) =>
      token.cjk ? glossary.cut(token.text).map(({ text }) => ({ text, cjk: true })) : token,
    );
}

export function planLoosely(units: Unit[], glossary: Glossary): Loose {
  const loose: Loose = { plan: new Plan([], glossary, true), words: [], pairs: [] };
  const pasted = isPasted(units);
  if (!pasted && !units.some((unit) => !unit.quoted && !unit.exclude && unit.tokens.length)) return loose;
  for (const unit of units) if (!unit.facet && unit.exclude && !pasted) loose.plan.exclude(unit);
  const tokens = askedFor(units, glossary).filter(
    (token) => !isGrammar(token, glossary) || !(particles.test(token.text) || [...token.text].length === 1),
  );
  const clauses = loose.plan.clauses(tokens, false);
  const seen = new Set<string>();
  tokens.forEach((token, i) => {
    if (isFiller(token) || seen.has(token.text)) return;
    seen.add(token.text);
    loose.words.push(
      isGrammar(token, glossary) || isNoise(token) ? token : wordOf(token.text, clauses[i] as Node),
    );
  });
  for (const word of loose.words.filter(({ node }) => node).slice(MAX_WORDS / 2, -MAX_WORDS / 2))
    delete word.node;
  loose.pairs = pairsOf(tokens, loose.words);
  return loose;
}

function wordOf(text: string, node: Node): Word {
  const parts = words(text);
  const last = parts.at(-1) ?? "";
  if (new TextEncoder().encode(last).length >= MIN_TAIL && text.endsWith(`.${last}`))
    return { text, node: { any: [node, single(last, INFLECTED)] }, isName: true };
  return { text, node, isName: /[_/#]|^--/.test(text) || parts.length > 2 };
}

function pairsOf(tokens: Token[], sought: Word[]): Phrase[] {
  const plain = new Set(
    sought.filter(({ text, node }) => node && !/[-_./#@]/.test(text)).map(({ text }) => text),
  );
  const pairs = new Map<string, Phrase>();
  let slots: Slot[] = [];
  for (const token of tokens) {
    const slot = { text: clip(token.text), reach: EXACT };
    const key = `${slots[0]?.text} ${token.text}`;
    if (isFiller(token) && slots.length) slots.push({ text: "", reach: EXACT });
    else if (token.cjk || !plain.has(token.text)) slots = [];
    else {
      if (slots.length && !pairs.has(key) && pairs.size < MAX_WORDS)
        pairs.set(key, { slots: [...slots, slot], weight: PLAIN });
      slots = [slot];
    }
  }
  return [...pairs.values()];
}
