// Reads the files that Go's internal/export writes.
import { type FacetData, Facets } from "./facets";
import { Glossary } from "./glossary";
import { Numbers } from "./numbers";
import { type Facet, SearchError } from "./parse";
import { getAfresh, getJSON, readJSON } from "./requests";

const FORMAT = 5;

export interface Passage {
  source: "official" | "guide" | "note" | "symptom";
  lang: string;
  text: string;
  model?: boolean;
  outdated?: boolean;
  /** Its part in explaining the document's symptoms. */
  role?: "cause" | "remedy";
}

export interface Doc {
  id: string;
  title: string;
  /** Relative to the root of a language's pages, or the whole address of a page elsewhere. */
  url: string;
  /** The addresses of a page elsewhere in other languages. */
  translations?: Record<string, string>;
  passages: Passage[] | null;
  facets?: Partial<Record<Facet, string[]>>;
  /** The IDs of the documents that fold under it. */
  copies?: string[];
  marks?: string[];
}

export interface Topic {
  name: string;
  type: string;
  project: string;
  url: string;
  /** How it stands, by language. */
  text?: Record<string, string>;
  /** The topics that explain it. */
  see?: Topic[];
  /** The page elsewhere that explains it best, by language. */
  official?: Record<string, { title: string; url: string; lang: string }>;
  part?: boolean;
  broad?: boolean;
  one_word?: boolean;
}

export interface Gap {
  project: string;
  releases: string;
  url?: string;
}

interface Manifest {
  format: number;
  layout: string;
  version: string;
  docs: number;
  block: number;
  longest: number;
  shards: string[];
  glossary: string[][];
  facets: FacetData;
  anchors: string[];
  copies: string;
  repositories?: Record<string, string>;
}

interface Symptom {
  text: string;
  order: number;
  posting: string;
  quote?: boolean;
}

/** In its file, terms and postings are each one string, with spaces between. */
interface Shard<List = string[]> {
  terms: List;
  postings: List;
  /** For each name, places in `answers`. */
  topics: Record<string, number[]>;
  answers?: Topic[];
  symptoms?: Record<string, Symptom[]>;
}

/** What a search for one spelling of the glossary finds. */
interface Matches {
  postings: string;
  needles: string[];
}

/** A term with its postings, still encoded. */
export type Entry = [term: string, postings: string];

/** One deployment of the index. It fetches each file once. */
export class Files {
  readonly glossary: Glossary;
  private decoded?: { facets: Facets; originals: Int32Array };
  private loaded = new Map<string, Promise<unknown>>();
  private shards: Promise<Shard>[] = [];

  /** Without the manifest's text or a request under way, it asks for it past every cache. */
  static async open(
    base: string,
    manifest: string | Promise<Response> = getAfresh(`${base}index.json`),
  ): Promise<Files> {
    return new Files(base, typeof manifest === "string" ? JSON.parse(manifest) : await readJSON(manifest));
  }

  constructor(
    private base: string,
    readonly manifest: Manifest,
  ) {
    if (manifest.format !== FORMAT) throw new SearchError("outdated");
    this.glossary = new Glossary(manifest.glossary);
  }

  get facets(): Facets {
    return this.decode().facets;
  }

  /** The original of each document that is a copy, and -1 for any other. */
  get originals(): Int32Array {
    return this.decode().originals;
  }

  async entry(term: string): Promise<Entry | undefined> {
    const { terms, postings } = await this.shard(this.locate(term));
    const encoded = postings[terms.indexOf(term)];
    return encoded ? [term, encoded] : undefined;
  }

  async withPrefix(prefix: string): Promise<Entry[]> {
    const wanted: Promise<Shard>[] = [];
    for (let i = this.locate(prefix), last = this.locate(`${prefix}\uffff`); i <= last; i++) {
      wanted.push(this.shard(i));
    }
    const found: Entry[] = [];
    for (const { terms, postings } of await Promise.all(wanted)) {
      terms.forEach((term, i) => {
        if (term.startsWith(prefix)) found.push([term, postings[i] ?? ""]);
      });
    }
    return found;
  }

  async topics(name: string): Promise<Topic[]> {
    const { topics, answers = [] } = await this.shard(this.locate(name));
    return ((Object.hasOwn(topics, name) && topics[name]) || []).map((at) => answers[at] as Topic);
  }

  async symptoms(word: string): Promise<Symptom[]> {
    const { symptoms = {} } = this.manifest.anchors.includes(word) ? await this.shard(this.locate(word)) : {};
    return (Object.hasOwn(symptoms, word) && symptoms[word]) || [];
  }

  async everyDocument(): Promise<number[]> {
    const docs: number[] = [];
    this.eachPosting(await this.load("all"), (doc) => docs.push(doc));
    return docs;
  }

  /** Visits a term's postings. The array of positions is reused from one call to the next. */
  eachPosting(encoded: string, visit: (doc: number, impact: number, positions: number[]) => void): void {
    const numbers = new Numbers(encoded);
    const { facets } = this;
    const positions: number[] = [];
    for (let doc = -1; numbers.left(); ) {
      doc = facets.readDocument(numbers, doc);
      const packed = numbers.next();
      positions.length = packed >> 5;
      for (let i = 0, position = 0; i < positions.length; i++) positions[i] = position += numbers.next();
      visit(doc, packed & 31, positions);
    }
  }

  /** Visits the documents that have a spelling of the glossary, and returns what to highlight in them. */
  async eachMatch(spelling: string, visit: (doc: number, score: number) => void): Promise<string[]> {
    const group = await this.load<Record<string, Matches>>(
      `g${hashName(this.glossary.groupOf(spelling) ?? [])}`,
    );
    const { postings, needles } = group[spelling] as Matches;
    const { facets } = this;
    for (let doc = -1, numbers = new Numbers(postings); numbers.left(); visit(doc, numbers.next()))
      doc = facets.readDocument(numbers, doc);
    return postings ? needles : [];
  }

  async doc(number: number): Promise<Doc> {
    const { block } = this.manifest;
    return (await this.load<Doc[]>(`d${Math.floor(number / block)}`))[number % block] as Doc;
  }

  async spellings(length: number): Promise<string[]> {
    return length > this.manifest.longest ? [] : this.load(`s${length}`);
  }

  gaps(): Promise<{ gaps: Gap[]; covers: Gap[] }> {
    return this.load("gaps");
  }

  /** No request depends on these, so they are decoded on first use, while the shards are on their way. */
  private decode() {
    const { facets, docs, copies } = this.manifest;
    this.decoded ??= { facets: new Facets(facets, docs), originals: originalsIn(copies, docs) };
    return this.decoded;
  }

  private locate(term: string): number {
    const { shards } = this.manifest;
    let low = 0;
    for (let high = shards.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((shards[middle] as string) <= term) low = middle;
      else high = middle;
    }
    return low;
  }

  private shard(i: number): Promise<Shard> {
    const { shards } = this.manifest;
    this.shards[i] ??= this.load<Shard<string>>(`t${hashName([shards[i] ?? "", shards[i + 1] ?? ""])}`).then(
      (file) => ({ ...file, terms: file.terms.split(" "), postings: file.postings.split(" ") }),
    );
    return this.shards[i];
  }

  private load<T>(name: string): Promise<T> {
    const { layout, version } = this.manifest;
    const file = this.loaded.get(name) ?? getJSON(`${this.base}${layout}/${name}.json?v=${version}`);
    this.loaded.set(name, file);
    return file as Promise<T>;
  }
}

const hashName = (parts: string[]): string =>
  new TextEncoder()
    .encode(parts.join(" "))
    .reduce((sum, byte) => (sum * 257 + byte) % 17592186044399, 0)
    .toString(36);

function originalsIn(encoded: string, docs: number): Int32Array {
  const originals = new Int32Array(docs).fill(-1);
  const numbers = new Numbers(encoded);
  for (let doc = 0, original = 0; numbers.left(); originals[doc] = original) {
    doc += numbers.next();
    original += numbers.signed();
  }
  return originals;
}
