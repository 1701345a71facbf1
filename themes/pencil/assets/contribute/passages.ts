// Fetches the menus of passages. view/passages.go writes them, and has the comments.

import { fetchText } from "../base/fetch";

export interface Text {
  html: string;
  lang: string;
  model?: boolean;
  checked?: string;
}

export interface Passage {
  role: string;
  subject: string;
  text: Text;
  official?: Text;
  markdown?: string;
  correct?: { url: string; taken?: string };
  edit: string;
  approve?: string;
  report: string;
}

/** Fails if the site has been built again with other words since the page was loaded. */
export function loadPassages(base: string, addresses: string[]): Promise<Passage[]> {
  // A text and its title are mostly in one file, which can be a megabyte.
  const files = new Map<string, Promise<Record<string, Passage>>>();
  return Promise.all(
    addresses.map(async (address) => {
      const [file = "", key = ""] = address.split("#");
      if (!files.has(file)) files.set(file, fetchText(`${base}${file}.json`).then(JSON.parse));
      const passage = (await files.get(file))?.[key];
      if (!passage) throw new Error(`${address} is not on the site`);
      return passage;
    }),
  );
}
