import type { Files } from "./files";
import type { Filters } from "./filter";
import { FACETS, type Facet } from "./parse";

/** For each facet, the number of hits that each of its values would give; and the releases again, by project. */
export type Counts = Record<Facet, Map<string, number>> & { releasesOf: Map<string, Map<string, number>> };

/** Counts under every filter but the facet's own, so that its other values show what choosing them gives. */
export function count({ facets, originals }: Files, matches: number[], filters: Filters): Counts {
  function tally(facet: Facet, docs: number[]): Map<string, number> {
    const kept = new Set(filters.narrow(docs, facet));
    const valuesOf = facets.reader(facet);
    // Documents with the same values share one array, so most of them cost one addition.
    const alike = new Map<string[], number>();
    kept.forEach((doc) => {
      const original = originals[doc] ?? -1;
      const values = kept.has(original) ? without(valuesOf(doc), valuesOf(original)) : valuesOf(doc);
      if (values.length) alike.set(values, (alike.get(values) ?? 0) + 1);
    });
    const counts = new Map<string, number>();
    alike.forEach((n, values) => {
      for (const value of values) counts.set(value, (counts.get(value) ?? 0) + n);
    });
    return counts;
  }

  const projectsOf = facets.reader("project");
  const releasesOf = facets.known("project").map((project) => {
    const own = matches.filter((doc) => projectsOf(doc).includes(project));
    return [project, tally("release", own)] as const;
  });
  const byFacet = Object.fromEntries(FACETS.map((facet) => [facet, tally(facet, matches)]));
  return { ...(byFacet as Record<Facet, Map<string, number>>), releasesOf: new Map(releasesOf) };
}

const without = (values: string[], others: string[]) => values.filter((value) => !others.includes(value));
