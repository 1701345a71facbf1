// Draws a plan. Its rows come worded, so this only makes elements of them.

import { type Child, element } from "../base/dom";
import { today } from "../base/today";
import type { Gate, GateCell, Line, Row } from "./data";
import { background, type Filled, type Plan } from "./plan";
import type { Words } from "./words";

/** How many places show below a row before the rest are folded. */
const maxListed = 5;

const count = (n: number): HTMLElement => element("span", { class: "count" }, String(n));
const voice = (tags: string[] = []): Child =>
  tags.length > 0 && element("span", { class: "voice" }, tags.join("; "));
const code = (name: string): HTMLElement => element("code", { translate: "no" }, name);
const linked = (content: Node | string, href?: string): Node | string =>
  href ? element("a", { href }, content) : content;

/** A label and its text. */
function line({ label, url, text = "", lang, tags }: Line, isName = !url): Child[] {
  return [
    label && linked(isName ? code(label) : label, url),
    " ",
    element("span", lang ? { lang } : {}, text),
    " ",
    voice(tags),
  ];
}

export class Renderer {
  constructor(
    private readonly words: Words,
    private readonly plan: Plan,
    private readonly articles: Map<string, Element>,
  ) {}

  contents(): Node[] {
    const entry = (s: Filled) =>
      element("li", {}, element("a", { href: `#${s.id}` }, s.title, count(s.rows.length)));
    const title = element("p", { class: "contents-title" }, this.words.get("contents"));
    return [title, element("ol", {}, ...this.plan.sections.map(entry))];
  }

  body(): Node[] {
    const { plan, words } = this;
    return [
      ...plan.notices.map((text) => this.notice(text)),
      element("p", { class: "plan-outlook" }, words.sentences(background(plan, words, today))),
      ...plan.sections.map((section) => this.section(section)),
    ];
  }

  /** Links the address of a missing changelog. */
  private notice(text: string): HTMLElement {
    const url = this.plan.route.notices.find(({ url }) => url && text.endsWith(url))?.url ?? "";
    return element(
      "p",
      { class: "notice" },
      text.slice(0, text.length - url.length),
      url && element("a", { href: url }, url),
    );
  }

  private section({ id, title, folded, rows }: Filled): HTMLElement {
    const heading = element("h2", {}, title, " ", count(rows.length));
    const section = folded
      ? element("details", { id, class: "plan-section" }, element("summary", {}, heading))
      : element("section", { id, class: "plan-section" }, heading);
    const list = rows[0]?.gate ? this.gateTable(section, title) : section;
    list.append(...rows.map((row) => this.row(row)));
    return section;
  }

  private row(row: Row): HTMLElement {
    if (row.gate) return this.gate(row, row.gate);
    const content = row.kind === "change" || row.kind === "prose" ? this.entry(row) : this.fact(row);
    if (!row.tick) return content;
    const name = this.words.say("done", { name: row.label ?? row.key });
    const box = element("input", { type: "checkbox", "data-tick": row.tick, "aria-label": name });
    return element("div", { class: "task" }, box, content);
  }

  /** A line that opens to the change or the prose, as its own page has it. */
  private entry({ key, release = "", brief, text, lang, tags, places }: Row): HTMLElement {
    // A plan must not silently lack a change, as it would if a release's two files came from different builds.
    const article = this.articles.get(key)?.cloneNode(true);
    if (!article) throw new Error(`${key} is not among the loaded changes`);
    if (article instanceof HTMLDetailsElement) article.open = true;
    const summary = element(
      "summary",
      {},
      element("span", { class: "tag" }, release),
      ...line({ text: brief ?? text, lang, tags }),
    );
    return element("details", { class: "plan-row" }, summary, places && this.places(places), article);
  }

  private fact(row: Row): HTMLElement {
    const { kind, key, url, text = "", severity, places, details, source } = row;
    // In a finding, the name in the sentence leads to its history.
    const [before, ...after] = text.split(key);
    const said =
      severity && after.length > 0
        ? [before, linked(code(key), url), after.join(key)]
        : line(row, kind !== "cve");
    return element(
      "div",
      { class: severity ? `plan-fact finding finding-${severity}` : "plan-fact", [`data-${kind}`]: key },
      element("p", {}, ...said, source && voice([source])),
      places && this.places(places),
      details &&
        element(
          "details",
          { class: "cited" },
          element("summary", {}, this.words.say("cited")),
          ...details.map((detail) => this.detail(detail)),
        ),
    );
  }

  private detail(detail: Line): HTMLElement {
    if (!detail.note) return element("p", {}, ...line(detail));
    const head = element(
      "p",
      { class: "note-head" },
      element("strong", {}, `✏️ ${this.words.get("note")} `),
      voice(detail.tags),
    );
    return element(
      "div",
      { class: "note", role: "note" },
      head,
      element("p", {}, ...line({ ...detail, tags: [] })),
    );
  }

  private places(places: Line[]): HTMLElement {
    const list = (some: Line[]) => {
      const items = element("ul", {});
      for (const place of some) items.append(element("li", {}, ...line(place)));
      return items;
    };
    const box = element("div", { class: "places" }, list(places.slice(0, maxListed)));
    if (places.length > maxListed) {
      const summary = element("summary", {}, this.words.say("more", { n: places.length - maxListed }));
      const more = box.appendChild(element("details", {}, summary));
      more.addEventListener("toggle", () => more.append(list(places.slice(maxListed))), { once: true });
    }
    return box;
  }

  /** Adds an empty table to a section, and returns its body. */
  private gateTable(section: HTMLElement, title: string): HTMLElement {
    const columns = [
      this.words.get("gate"),
      ...["before", "after", "when"].map((c) => this.words.say(`col_${c}`)),
    ];
    const head = element("tr", {}, ...columns.map((text) => element("th", { scope: "col" }, text)));
    const table = element("table", { class: "plan-gates" }, element("thead", {}, head));
    section.append(
      element("div", { class: "scroll", tabindex: "0", role: "group", "aria-label": title }, table),
    );
    return table.createTBody();
  }

  private gate({ key: name, url = "" }: Row, { before, after, flipped, steps }: Gate): HTMLElement {
    // A long name may break between its words.
    const parts = name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, element("wbr", {})]);
    const cell = ({ stage, stage_name, text }: GateCell, marked?: boolean) =>
      element(
        "td",
        {},
        stage && element("span", { class: `badge stage-${stage}` }, stage_name),
        " ",
        element(marked ? "mark" : "span", {}, text),
      );
    return element(
      "tr",
      { "data-gate": name },
      element("th", { scope: "row" }, element("a", { href: url }, ...parts)),
      before ? cell(before) : element("td", { class: "voice" }, this.words.say("unknown")),
      cell(after, flipped),
      element("td", { class: "voice" }, ...steps.map((step) => element("div", {}, step))),
    );
  }
}
