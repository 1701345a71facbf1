// Fetches what a plan shows of a release.

import { fetchText } from "../base/fetch";
import type { Hop, Release, Setup } from "./data";

export interface Loaded {
  version: string;
  hop: Hop;
  /** Each change and each section of upstream's prose, as the theme lays it out, by ID. */
  articles: [string, Element][];
}

const loaded = new Map<string, Promise<Loaded>>();

/** Loads a release once. One that fails is tried again when it is next asked for. */
export function loadRelease(setup: Setup, release: Release): Promise<Loaded> {
  const result = loaded.get(release.version) ?? fetchRelease(setup, release);
  loaded.set(release.version, result);
  result.catch(() => loaded.delete(release.version));
  return result;
}

async function fetchRelease({ root, project }: Setup, { version, caveats }: Release): Promise<Loaded> {
  const address = `${root}${project}/upgrade/${version}`;
  const isMissing = caveats?.some((caveat) => caveat === "missing" || caveat === "patches");
  const [json, html] = await Promise.all([
    fetchText(`${address}.json`),
    isMissing ? "" : fetchText(`${address}.html`),
  ]);
  const parsed = new DOMParser().parseFromString(html, "text/html");
  for (const anchor of parsed.querySelectorAll("[id]")) anchor.removeAttribute("id"); // they repeat between releases
  const articles = [...parsed.querySelectorAll<HTMLElement>("[data-change], [data-section]")];
  return {
    version,
    hop: JSON.parse(json),
    articles: articles.map((e) => [e.dataset.change ?? e.dataset.section ?? "", e]),
  };
}
