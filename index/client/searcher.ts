// The browser's side of package index: it searches the files that index.Export wrote.
import { type Counts, count } from "./counts";
import { type Excerpt, excerpts } from "./excerpt";
import { type Doc, Files, type Gap, type Passage, type Topic } from "./files";
import { type Fault, Filters } from "./filter";
import { planLoosely } from "./loose";
import { nearest } from "./nearest";
import { MAX_QUERY_LENGTH, parse, readAddresses, SearchError, type Unit } from "./parse";
import { type Expansion, isPasted, Plan } from "./plan";
import { completions, type Ranking, rank } from "./score";
import { correct } from "./suggest";
import { symptomsIn } from "./symptom";
import { answer } from "./topics";

export type { Counts, Doc, Excerpt, Expansion, Fault, Gap, Passage, Topic };
export { MAX_QUERY_LENGTH, SearchError };

/** How many causes are explained. */
const MAX_DIAGNOSES = 3;

export interface Options {
  /** The most hits to return. */
  limit: number;
  /** The reader's language, which excerpts prefer. */
  lang: string;
  /** "newest" or "oldest"; anything else is by relevance. */
  sort?: string;
  /** Asks for the best partial matches where no document has every word. */
  nearest?: boolean;
}

export interface Hit {
  doc: Doc;
  /** The leading text, and perhaps a match elsewhere, such as in a note. */
  excerpts: Excerpt[];
}

/** A document with a symptom that the query contains. */
export interface Diagnosis {
  symptom: string;
  doc: Doc;
  /** What happened and what to do, in the reader's language where there is a choice. */
  cause: Passage[];
  remedy: Passage[];
}

export interface Result {
  total: number;
  /** How many of the total are marked as a page. */
  pages: number;
  hits: Hit[];
  diagnoses: Diagnosis[];
  /** The filters that name nothing. */
  faults: Fault[];
  /** The total without filters, when they leave no hits. */
  unfiltered: number;
  expansions: Expansion[];
  topics: Topic[];
  /** The numbers that were found only as the start of others. */
  completions: Expansion[];
  /** Present where no document has every word: those that the first hit lacks, unless it has a symptom. */
  setAside?: string[];
  /** A corrected query that has hits, when no document has every word of this one. */
  suggestion: string;
  /** What the corpus lacks and covers, when there are no hits. */
  gaps: Gap[];
  covers: Gap[];
}

async function suggest(files: Files, units: Unit[], filters: Filters): Promise<string> {
  const corrected = isPasted(units) ? "" : await correct(files, units);
  const { docs } = await rank(files, new Plan(parse(corrected), files.glossary));
  return docs.some((doc) => filters.keeps(doc)) ? corrected : "";
}

function diagnosis(symptom: string, doc: Doc, lang: string): Diagnosis {
  const [cause = [], remedy = []] = ["cause", "remedy"].map((role) => {
    const all = doc.passages?.filter((passage) => passage.role === role) ?? [];
    const shown = all.some((passage) => passage.lang === lang) ? lang : all[0]?.lang;
    return all.filter((passage) => passage.lang === shown);
  });
  return { symptom, doc, cause, remedy };
}

/** Puts each original in the place of its best copy, where both are hits. */
function folded(docs: number[], originals: Int32Array): number[] {
  const hits = new Set(docs);
  const shown = docs.map((doc) => {
    const original = originals[doc] ?? -1;
    return hits.has(original) ? original : doc;
  });
  return [...new Set(shown)];
}

function sorted(docs: number[], { facets }: Files, order = ""): number[] {
  if (order !== "oldest") return order === "newest" ? [...docs].sort((a, b) => a - b) : docs;
  const stretch = facets.stretches();
  return [...docs].sort((a, b) => stretch(a) - stretch(b) || b - a);
}

async function match(files: Files, text: string, loosely = false) {
  const units = parse(readAddresses(text, files.manifest.repositories));
  const plan = new Plan(units, files.glossary);
  const finding = Promise.all([rank(files, plan), answer(files, units), symptomsIn(files, text)]);
  const filters = new Filters(units, files.facets); // after the requests have left
  const [whole, { topics, naming }, { symptoms, quoting }] = await finding;
  const [suggestion, partial] = whole.docs.length
    ? [""]
    : await Promise.all([
        symptoms.size ? "" : suggest(files, units, filters),
        loosely ? nearest(files, planLoosely(units, files.glossary), naming, quoting) : undefined,
      ]);
  const ranking: Ranking = partial ?? whole;
  const matches = [...symptoms.keys(), ...ranking.docs];
  return { plan, filters, ranking, topics, suggestion, symptoms, matches };
}

/** Its methods reject with a SearchError, and may be called again afterwards. */
export class Searcher {
  private files: Promise<Files> | undefined;
  private latest?: { files: Files; key: string; matching: ReturnType<typeof match> };

  /**
   * @param base the URL of the export, ending in a slash
   * @param manifest its index.json, if the page holds that text or asked for it while this code was loading
   */
  constructor(
    private base: string,
    manifest?: string | Promise<Response>,
  ) {
    this.files = Files.open(base, manifest);
    this.files.catch(() => {}); // the first search deals with it
  }

  async search(text: string, { limit, lang, sort, nearest }: Options): Promise<Result> {
    parse(text); // refuses one that is too long before anything is fetched
    return this.withFiles(async (files) => {
      const { plan, filters, ranking, topics, suggestion, symptoms, matches } = await this.match(
        files,
        text,
        nearest,
      );
      const docs = folded(filters.narrow(matches), files.originals);
      const [first] = docs;
      const [hits, diagnoses] = await Promise.all([
        Promise.all(
          sorted(docs, files, sort)
            .slice(0, limit)
            .map(async (number) => {
              const doc = await files.doc(number);
              return { doc, excerpts: excerpts(doc, ranking.needles, lang) };
            }),
        ),
        Promise.all(
          [...symptoms]
            .filter(([number]) => filters.keeps(number))
            .slice(0, MAX_DIAGNOSES)
            .map(async ([number, symptom]) => diagnosis(symptom, await files.doc(number), lang)),
        ),
      ]);
      const lacking = first === undefined ? undefined : ranking.lacks?.(first);
      return {
        total: docs.length,
        pages: docs.map(files.facets.reader("page")).filter((marks) => marks.length).length,
        hits,
        diagnoses,
        faults: filters.faults,
        unfiltered: docs.length ? 0 : folded(matches, files.originals).length,
        expansions: plan.expansions,
        completions: docs.length && !lacking ? await completions(files, plan) : [],
        topics,
        setAside: lacking && diagnoses.length ? [] : lacking,
        suggestion,
        ...(docs.length ? { gaps: [], covers: [] } : await files.gaps()),
      };
    });
  }

  /** Counts the hits for each value of each filter, or without a query, the documents. */
  async counts(text: string, nearest = false): Promise<Counts> {
    const isEmpty = !parse(text).length;
    return this.withFiles(async (files) => {
      const { matches, filters } = await this.match(files, text, nearest);
      return count(files, isEmpty ? await files.everyDocument() : matches, filters);
    });
  }

  /** A query's hits and its counts come from one ranking. */
  private match(files: Files, text: string, nearest = false): ReturnType<typeof match> {
    const key = `${nearest} ${text}`;
    if (this.latest?.files !== files || this.latest.key !== key)
      this.latest = { files, key, matching: match(files, text, nearest) };
    return this.latest.matching;
  }

  /** After a failure, tries once more with a fresh manifest: the site may have been deployed anew. */
  private async withFiles<T>(task: (files: Files) => Promise<T>, retry = true): Promise<T> {
    this.files ??= Files.open(this.base);
    const files = this.files;
    try {
      return await task(await files);
    } catch (error) {
      if (this.files === files) this.files = undefined;
      if (retry && (error as SearchError).reason !== "timeout") return this.withFiles(task, false);
      throw error;
    }
  }
}
