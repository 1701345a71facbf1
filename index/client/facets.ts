// The facets of documents. Go's internal/export/facets.go describes the tables.
import { Numbers } from "./numbers";
import type { Facet } from "./parse";

/** "page" marks a document that is no change. */
type Name = Facet | "page";

export interface FacetData {
  tables: { facets: Name[]; values: string[]; rows: string }[];
  listed: Record<string, string>;
}

/** It knows a document's facets once a posting of that document has been read, and so knows those of every hit. */
export class Facets {
  /** For each table, the row of each document. */
  private rowOf: Int32Array[];
  /** For each facet, its table and the values in each row that has been asked for. */
  private columns = new Map<Name, { table: number; rows: string[]; cells: string[][] }>();
  private listed = new Map<number, string[]>();

  constructor(
    private data: FacetData,
    docs: number,
  ) {
    this.rowOf = data.tables.map(() => new Int32Array(docs));
    data.tables.forEach(({ facets, rows: encoded }, table) => {
      const rows = encoded.split(" ");
      for (const facet of facets) this.columns.set(facet, { table, rows, cells: [] });
    });
    for (const [value, encoded] of Object.entries(data.listed)) {
      for (let doc = 0, numbers = new Numbers(encoded); numbers.left(); ) {
        doc += numbers.next();
        this.listed.set(doc, [...(this.listed.get(doc) ?? []), value]);
      }
    }
  }

  /** Reads what a posting says of its document, and returns that. `before` is the one before it, or -1. */
  readDocument(numbers: Numbers, before: number): number {
    const doc = before + 1 + numbers.next();
    for (let table = 0; table < this.rowOf.length; table++) {
      const rows = this.rowOf[table] as Int32Array;
      rows[doc] = table ? numbers.next() : (rows[before] ?? 0) + numbers.signed();
    }
    return doc;
  }

  /** Returns a function that gives a document's values of a facet. */
  reader(facet: Name): (doc: number) => string[] {
    const column = this.columns.get(facet);
    if (!column) return (doc) => this.listed.get(doc) ?? [];
    const rows = this.rowOf[column.table] as Int32Array;
    return (doc) => column.cells[rows[doc] ?? 0] ?? this.cell(facet, rows[doc] ?? 0);
  }

  /** Returns every value that a facet has in the corpus, sorted. */
  known(facet: Facet): string[] {
    const column = this.columns.get(facet);
    return (
      column ? valuesOf(facet, this.data.tables[column.table]?.values) : Object.keys(this.data.listed)
    ).sort();
  }

  /** Returns the order of a document's stretch, as Go's Corpus.Stretches does. */
  stretches(): (doc: number) => number {
    const kinds = (this.columns.get("project")?.rows ?? []).map(
      (_, row) => `${this.cell("project", row)} ${this.cell("release", row).length}`,
    );
    const order = kinds.map((kind) => kinds.indexOf(kind));
    return (doc) => order[this.rowOf[0]?.[doc] ?? 0] ?? 0;
  }

  private cell(facet: Name, row: number): string[] {
    const column = this.columns.get(facet);
    if (column && !column.cells[row]) {
      const names: string[] = [];
      for (const numbers = new Numbers(column.rows[row] ?? ""); numbers.left(); )
        names.push(this.data.tables[column.table]?.values[numbers.next()] ?? "");
      column.cells[row] = valuesOf(facet, names);
    }
    return column?.cells[row] ?? [];
  }
}

const valuesOf = (facet: Name, names: string[] = []): string[] =>
  names.filter((name) => name.startsWith(`${facet}:`)).map((name) => name.slice(facet.length + 1));
