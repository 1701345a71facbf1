// The TypeScript port of Go's internal/query/filter.go, which gives the reasons: change them together.
import type { Facets } from "./facets";
import { accepts, type Facet, type Unit } from "./parse";
import { isPasted } from "./plan";

/** A filter that names nothing in the corpus, and one that was probably meant. */
export interface Fault {
  filter: string;
  fix?: string;
}

interface Filter {
  facet: Facet;
  exclude: boolean;
  values: Set<string>;
  valuesOf: (doc: number) => string[];
}

export class Filters {
  readonly faults: Fault[] = [];
  private all: Filter[] = [];

  constructor(
    units: Unit[],
    private facets: Facets,
  ) {
    const pasted = isPasted(units);
    for (const { facet, exclude, values } of units) {
      if (!facet) continue;
      for (const want of values) {
        const accepted = this.accepted(facet, want);
        if (!accepted.length && pasted) continue;
        if (!accepted.length) this.addFault(facet, want);
        const same = this.all.find((filter) => filter.facet === facet && filter.exclude === exclude);
        if (same) for (const value of accepted) same.values.add(value);
        else this.all.push({ facet, exclude, values: new Set(accepted), valuesOf: facets.reader(facet) });
      }
    }
  }

  /** Returns the documents that it keeps; without filters, the same array. */
  narrow(docs: number[], but?: Facet): number[] {
    return this.all.length ? docs.filter((doc) => this.keeps(doc, but)) : docs;
  }

  /** With `but`, it leaves out the values that are chosen for that facet. */
  keeps(doc: number, but?: Facet): boolean {
    return this.all.every(
      ({ facet, exclude, values, valuesOf }) =>
        (facet === but && !exclude) || valuesOf(doc).some((value) => values.has(value)) !== exclude,
    );
  }

  private accepted(facet: Facet, want: string): string[] {
    return this.facets.known(facet).filter((value) => accepts(facet, want, value));
  }

  private addFault(facet: Facet, want: string): void {
    const filter = `${facet}:${want}`;
    const turned = want.replace(/^(.+?)\.\.(.+)$/, "$2..$1");
    const fix =
      facet === "release"
        ? this.accepted(facet, turned).length && turned
        : this.facets.known(facet).find((value) => value.startsWith(want) || want.startsWith(value));
    if (!this.faults.some((fault) => fault.filter === filter))
      this.faults.push(fix ? { filter, fix: `${facet}:${fix}` } : { filter });
  }
}
