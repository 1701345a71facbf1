// Which releases a range passes through, and what the data lacks there. It must agree with plan/route.go.

import type { Release } from "./data";

export interface Notice {
  code: string;
  releases: string[];
  url?: string;
}

export interface Route {
  from: string;
  to: string;
  releases: Release[];
  notices: Notice[];
}

/** Returns the release's own name for "v1.30.0" or "1.30.4-eks", or undefined for what is no release. */
export function parseVersion(text: string): string | undefined {
  const found = /^v?(\d{1,6})\.(\d{1,6})(?:\.(\d{1,6}))?(?:[-+].*)?$/i.exec(text.normalize("NFKC").trim());
  if (!found) return undefined;
  const [major, minor, patch] = found.slice(1).map(Number);
  return patch ? `${major}.${minor}.${patch}` : `${major}.${minor}`;
}

function numbers(version: string): [number, number, number] {
  const [major = 0, minor = 0, patch = 0] = version.split(".").map(Number);
  return [major, minor, patch];
}

export function compare(a: string, b: string): number {
  const [x, y] = [numbers(a), numbers(b)];
  return x[0] - y[0] || x[1] - y[1] || x[2] - y[2];
}

export const series = (version: string): string => version.split(".", 2).join(".");
export const isPatch = (version: string): boolean => version !== series(version);
export const nextMinor = (version: string): string => `${numbers(version)[0]}.${numbers(version)[1] + 1}`;
export const full = (version: string): string => numbers(version).join(".");
const lackOf = (version: string): string => (isPatch(version) ? "patches" : "missing");

/** Whether the changelog of a release on the way is missing. */
export const lacks = ({ notices }: Route, version: string): boolean =>
  notices.some(({ code, releases }) => code === lackOf(version) && releases.includes(version));

/** Writes each unbroken run of patches as one. */
export function runs(versions: string[]): string[] {
  const found: string[][] = [];
  for (const [i, version] of versions.entries()) {
    const before = versions[i - 1] ?? "";
    const follows = isPatch(before) && `${series(before)}.${numbers(before)[2] + 1}` === version;
    if (follows) found.at(-1)?.splice(1, 1, version);
    else found.push([version]);
  }
  return found.map((ends) => ends.join("–"));
}

export function route(all: Release[], from: string, to: string): Route | "backwards" | "outside" {
  const [first, last] = [all[0]?.version ?? "", all.at(-1)?.version ?? ""];
  if (compare(from, to) >= 0) return "backwards";
  if (compare(series(from), last) > 0 || compare(to, first) < 0) return "outside";
  const notices = new Map<string, Notice>();
  const note = (code: string, version: string, url?: string) => {
    const before = notices.get(code);
    notices.set(code, { code, releases: [...(before?.releases ?? []), version], url: url ?? before?.url });
  };
  if (compare(nextMinor(from), first) < 0) note("starts", first);
  const releases = all.filter(
    ({ version: v }) => compare(v, from) > 0 && compare(v, to) <= 0 && [v, series(to)].includes(series(v)),
  );
  for (const release of releases)
    for (const caveat of release.caveats ?? []) note(caveat, release.version, release.url);
  if (compare(series(to), last) > 0) note("ends", last);
  else if (!all.some((release) => release.version === to)) note(lackOf(to), to);
  return { from, to, releases, notices: [...notices.values()] };
}
