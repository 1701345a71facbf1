// The interface strings, for the few sentences that depend on the range that the reader picks.

import type { Setup } from "./data";

export class Words {
  constructor(readonly setup: Setup) {}

  get(key: string, values: Record<string, string | number> = {}): string {
    const { strings } = this.setup;
    const text = (values.n === 1 && strings[`${key}_one`]) || (strings[key] ?? key);
    return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
  }

  say(key: string, values?: Record<string, string | number>): string {
    return this.get(`upgrade_${key}`, values);
  }

  sentences(texts: string[]): string {
    return texts.join(" ").replaceAll("。 ", "。");
  }

  list(items: (string | false | undefined)[]): string {
    return items.filter(Boolean).join(this.get("separator"));
  }
}
