// Keeps what a reader has typed, until the site has published it.

import { type Draft, isTaken } from "./file";

/** `sent` is the name of the file in which these very words were handed to GitHub. */
export type KeptDraft = Draft & { sent?: string };

// Where storage is blocked, drafts last as long as the page.
const kept = new Map<string, string>();

export function recall(key: string): string {
  try {
    return kept.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function keep(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    kept.set(key, value);
  }
}

/** A draft that was sent may still be refused or abandoned, so it stays until its file is among `taken`. */
export function recallDraft(key: string, taken: string[]): Partial<KeptDraft> {
  const draft: Partial<KeptDraft> = JSON.parse(recall(key) || "{}");
  return draft.sent && isTaken(draft.sent, taken) ? {} : draft;
}
