// The pieces that the popup and the search page both show. Text only ever becomes text nodes.
import {
  type Doc,
  type Excerpt,
  type Expansion,
  MAX_QUERY_LENGTH,
  type Passage,
  type Result,
  SearchError,
  type Topic,
} from "index/searcher";
import { button, type Child, element } from "../base/dom";

export type Strings = Record<string, string>;

export const lang = document.documentElement.lang;

const MAX_SET_ASIDE = 12;
/** Hosts refuse a long address, but are never sent its fragment. */
const MAX_IN_QUERY = 1500;

/** A small number has no separators, and a page's first use of a locale takes some 15 ms. */
export const formatCount = (n: number): string => (n < 1000 ? String(n) : n.toLocaleString(lang));

/** What follows the search page's path for some parameters. */
export function addressOf(parameters: Record<string, string>): string {
  const text = String(new URLSearchParams(parameters));
  return text && (text.length > MAX_IN_QUERY ? "#" : "?") + text;
}

/** A post is a page of another site, and may have a translation there. */
export const linkTo = ({ url, translations }: Doc, root: string): string =>
  /^https?:/.test(url) ? (translations?.[lang] ?? url) : root + url;

export class Renderer {
  constructor(private strings: Strings) {}

  /** Returns an interface string in pieces, with values in place of its {placeholders}. */
  pieces(key: string, values: Record<string, Node | string | number> = {}): (Node | string)[] {
    const text = (values.n === 1 && this.strings[`${key}_one`]) || this.strings[key] || "";
    return text.split(/\{(\w+)\}/).map((piece, i) => {
      const value = i % 2 ? (values[piece] ?? "") : piece;
      return typeof value === "number" ? formatCount(value) : value;
    });
  }

  text(key: string, values?: Record<string, string | number>): string {
    return this.pieces(key, values).join("");
  }

  total({ total, pages, setAside, diagnoses }: Result): string {
    if (setAside) return this.text(diagnoses.length ? "search_diagnosed" : "search_partial", { n: total });
    return total ? this.count(total, pages) : this.text("search_none");
  }

  /** Counts the changes apart from overviews, topics and posts. */
  count(total: number, pages: number): string {
    const changes = this.text("search_total", { n: total - pages });
    return pages ? this.text("search_total_pages", { changes, n: pages }) : changes;
  }

  failure(error: unknown): string {
    return this.text(`search_error_${error instanceof SearchError ? error.reason : "fetch"}`, {
      n: MAX_QUERY_LENGTH,
    });
  }

  /** Says how the query was read, and what a search without hits did not reach. */
  remarks(result: Result): HTMLElement[] {
    const { setAside, expansions, completions, covers, faults, unfiltered, diagnoses } = result;
    const list = (items: string[]) => items.join(this.text("separator"));
    const remark = (kind: string, values: Record<string, string | number>) =>
      element("p", { class: `search-remark search-${kind}` }, this.text(`search_${kind}`, values));
    const pairs = (kind: string, found: Expansion[]) =>
      found.map(({ from, to }) => remark(kind, { from, to: list(to) }));
    const words = list(setAside?.slice(0, MAX_SET_ASIDE) ?? []) + (setAside?.[MAX_SET_ASIDE] ? "…" : "");
    const releases = list(covers.map((cover) => `${cover.project} ${cover.releases}`));
    return [
      ...faults.map(({ filter, fix }) =>
        fix ? remark("fault_fix", { filter, fix }) : remark("fault", { filter }),
      ),
      ...(unfiltered ? [remark("unfiltered", { n: unfiltered })] : []),
      ...pairs("completion", completions),
      ...(words ? [remark("set-aside", { words })] : []),
      ...(setAside || diagnoses.length ? [] : pairs("expansion", expansions)),
      ...(releases ? [remark("covers", { releases })] : []),
      ...this.gaps(result),
    ];
  }

  retry(onclick: () => void): HTMLElement {
    return button(this.text("search_retry"), "retry", onclick);
  }

  private gaps({ gaps }: Result): HTMLElement[] {
    return [...new Set(gaps.map((gap) => gap.project))].map((project) => {
      const links = gaps
        .filter((gap) => gap.project === project)
        .flatMap(({ releases, url }) => [
          this.text("separator"),
          url ? element("a", { href: url }, releases) : releases,
        ]);
      const releases = element("span", {}, ...links.slice(1));
      return element(
        "p",
        { class: "search-remark search-gaps" },
        ...this.pieces("search_gaps", { project, releases }),
      );
    });
  }

  topic({ name, type, project, text }: Topic): Child[] {
    return [
      element("span", { class: "badge" }, this.text(`topics_type_${type}`) || type),
      " ",
      element("strong", {}, name),
      " ",
      element("span", { class: "voice" }, this.text("search_topic", { project })),
      text?.[lang] && element("span", { class: "search-topic-answer" }, text[lang]),
    ];
  }

  /** What a reader must know of a change before its text. */
  marks({ facets, marks }: Doc): Child[] {
    const sign = element("span", { "aria-hidden": "true" }, "⚠︎ ");
    const urgency = this.text(marks?.includes("judged") ? "urgent_judged" : "urgent");
    return [
      facets?.is && element("strong", { class: "badge badge-urgent" }, sign, urgency),
      marks?.includes("reverted") &&
        element("span", { class: "badge stage-removed" }, this.text("search_reverted")),
    ];
  }

  /** Says whose words an excerpt is. */
  voice({ source, model }: Omit<Passage, "text">, ofNote = "search_in_note"): HTMLElement {
    const label =
      source === "note"
        ? element("strong", {}, `✏️ ${this.text(ofNote)}`)
        : this.text({ guide: "wording", official: "official", symptom: "search_symptom" }[source]);
    const tag = model && element("span", { class: "tag tag-model" }, this.text("by_model"));
    return element("span", { class: "voice" }, label, " ", tag);
  }

  /** The first excerpt's voice stands in the hit's heading, and a further one's above itself. */
  excerpts(excerpts: Excerpt[]): HTMLElement[] {
    return excerpts.map((excerpt, i) => {
      const parts = excerpt.parts.map((part, j) => (j % 2 ? element("mark", {}, part) : part));
      const style = excerpt.source === "guide" ? "wording" : excerpt.source;
      return element(
        "span",
        { class: `excerpt ${style}` },
        i > 0 && this.voice(excerpt),
        element("span", { lang: excerpt.lang }, ...parts),
        excerpt.outdated && element("span", { class: "alert" }, this.text("outdated")),
      );
    });
  }
}
