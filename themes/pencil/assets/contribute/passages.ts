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
export async function loadPassage(base: string, address: string): Promise<Passage> {
  const [file, key = ""] = address.split("#");
  const passages: Record<string, Passage> = JSON.parse(await fetchText(`${base}${file}.json`));
  const passage = passages[key];
  if (!passage) throw new Error(`${address} is not on the site`);
  return passage;
}
