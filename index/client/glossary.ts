// The TypeScript port of Go's internal/query/glossary.go: change them together.
import { forms, join, lower, short, type Token } from "./token";

const MAX_TERM = 20;

export const particles = /^(?:[のをがはにでとへやもな]|から|まで|する|した|して|され[るた])+$/;

const script = (char = "") => (/[ぁ-ゖ]/.test(char) ? 1 : /[ァ-ー]/.test(char) ? 2 : 0);

export class Glossary {
  private byKey = new Map<string, string[]>();
  private bySpelling = new Map<string, string[]>();

  constructor(groups: string[][]) {
    for (const group of groups) {
      for (const spelling of group) {
        const lowered = lower(spelling);
        const key = short(lowered);
        this.bySpelling.set(lowered, group);
        this.byKey.set(key, this.byKey.get(key)?.concat(group) ?? group);
      }
    }
  }

  has(term: string): boolean {
    return this.byKey.has(term);
  }

  /** Returns a group that has this very spelling, which is in lower case. */
  groupOf(spelling: string): string[] | undefined {
    return this.bySpelling.get(spelling);
  }

  /** Returns the other spellings of folded tokens, whose last word may be inflected. */
  others(tokens: Token[]): string[] {
    const typed = short(join(tokens));
    const last = short(tokens.at(-1)?.text ?? "");
    const start = typed.endsWith(last) ? typed.slice(0, -last.length) : typed;
    const seen = new Set<string>();
    return forms(last)
      .flatMap((form) => this.byKey.get(start + form) ?? [])
      .filter((other) => short(lower(other)) !== typed && !seen.has(lower(other)) && seen.add(lower(other)));
  }

  /** Divides a run into the glossary's terms, the longest first, and between them stretches of one script. */
  cut(run: string): { text: string; isTerm: boolean }[] {
    const pieces: { text: string; isTerm: boolean }[] = [];
    const chars = [...run];
    for (let at = 0; at < chars.length; ) {
      let n = Math.min(chars.length - at, MAX_TERM);
      while (n && !this.has(short(chars.slice(at, at + n).join("")))) n--;
      const text = chars.slice(at, at + (n || 1)).join("");
      const last = pieces.at(-1);
      if (!n && last && !last.isTerm && script(chars[at - 1]) === script(text)) last.text += text;
      else pieces.push({ text, isTerm: n > 0 });
      at += n || 1;
    }
    return pieces;
  }

  /** Reads a run as terms of the glossary with nothing but particles between them; any other gives none. */
  segment(run: string): string[] {
    const pieces = this.cut(run);
    if (pieces.some(({ text, isTerm }) => !isTerm && !particles.test(text))) return [];
    return pieces.filter(({ isTerm }) => isTerm).map(({ text }) => text);
  }
}
