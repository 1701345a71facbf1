// The reader's ticks, shared by every range and language of a project.

import type { Setup } from "./data";

/** Leaves out the language, and names the site, as several may share an origin. */
export const storageKey = ({ root, project }: Setup, what: string): string =>
  `enpitsu:${root.replace(/[^/]+\/$/, "")}${project}:${what}`;

export class Ticks {
  private keys = new Set<string>();

  constructor(private readonly storageKey: string) {
    this.load();
  }

  load(): void {
    try {
      this.keys = new Set(JSON.parse(localStorage.getItem(this.storageKey) ?? "[]"));
    } catch {
      // Where storage is off or spoilt, ticks last as long as the page.
    }
  }

  has(key: string): boolean {
    return this.keys.has(key);
  }

  set(keys: string[], ticked: boolean): void {
    for (const key of keys) {
      if (ticked) this.keys.add(key);
      else this.keys.delete(key);
    }
    try {
      localStorage.setItem(this.storageKey, JSON.stringify([...this.keys]));
    } catch {
      // As above.
    }
  }
}
