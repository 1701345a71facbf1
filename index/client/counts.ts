import type { Files } from "./files";
import type { Filters } from "./filter";
import { FACETS, type Facet } from "./parse";

/** For each facet, the number of hits that each of its values would give; and the releases again, by project. */
export type Counts = Record<Facet, Map<string, number>> & { releasesOf: Map<string, Map<string, number>> };

/** Counts under every filter but the facet's own, so that its other values show what choosing them gives. */
export function count({ facets, originals }: Files, matches: number[], filters: Filters): Counts {
  function tally(facet: Facet, docs: number[]): Map<string, number> {
    const kept = new Set(docs.filter((doc) => filters.keeps(doc, facet)));
    const counts = new Map<string, number>();
    for (const doc of kept) {
      const original = originals.get(doc) ?? -1;
      const foldsUnder = kept.has(original) ? facets.of(original, facet) : [];
      for (const value of facets.of(doc, facet))
        if (!foldsUnder.includes(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return counts;
  }

  const releasesOf = facets.known("project").map((project) => {
    const own = matches.filter((doc) => facets.of(doc, "project").includes(project));
    return [project, tally("release", own)] as const;
  });
  const byFacet = Object.fromEntries(FACETS.map((facet) => [facet, tally(facet, matches)]));
  return { ...(byFacet as Record<Facet, Map<string, number>>), releasesOf: new Map(releasesOf) };
}
