// Draws a plan. Its rows come worded, so this only makes elements of them.

import { type Child, element } from "../base/dom";
import { today } from "../base/today";
import type {
  Badge,
  ChangeRow,
  Fact,
  Finding,
  Gate,
  GateCell,
  Match,
  PlainChange,
  Row,
  Section,
} from "./data";
import { background, type Plan } from "./plan";
import type { Words } from "./words";

/** How many of a change's matches show before the rest are folded. */
const maxListed = 5;

const count = (n: number): Child => n > 0 && element("span", { class: "count" }, String(n));
const badge = (text: string, tone: string): HTMLElement => element("span", { class: `badge ${tone}` }, text);
const stageBadge = (stage?: Badge): Child => stage && badge(stage.text, `stage-${stage.id}`);
const tag = (text: string): HTMLElement => element("span", { class: "tag" }, text);
const linked = (content: HTMLElement, href?: string): HTMLElement =>
  href ? element("a", { href }, content) : content;

export class Renderer {
  constructor(
    private readonly words: Words,
    private readonly plan: Plan,
    private readonly articles: Map<string, Element>,
  ) {}

  contents(): Node[] {
    // A long range lists only what is most pressing in each hop.
    const brief = this.plan.route.releases.length > 3;
    const listed = this.plan.sections.filter(
      (s) => s.level === 2 || !brief || s.id.startsWith("group_first"),
    );
    const entry = (s: Section) =>
      element(
        "li",
        { class: `level-${s.level}` },
        element("a", { href: `#${s.id}` }, s.title, count(s.rows.length)),
      );
    const title = element("p", { class: "contents-title" }, this.words.get("contents"));
    return [title, element("ol", {}, ...listed.map(entry))];
  }

  body(): Node[] {
    const { plan, words } = this;
    const outlook = element("p", { class: "plan-outlook" }, background(plan, words, today).join(" "));
    const guessed = plan.sections.some(({ rows }) => rows.some((row) => row.change?.likely));
    return [
      ...plan.notices.map((text) => this.notice(text)),
      outlook,
      ...(guessed ? [element("p", { class: "voice" }, words.say("likely_help"))] : []),
      ...plan.sections.map((section, i) => this.section(section, plan.sections[i + 1])),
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

  private section({ id, level, title, folded, rows }: Section, next?: Section): HTMLElement {
    const heading = element(`h${level}`, {}, title, rows.length > 0 && " ", count(rows.length));
    const section = folded
      ? element("details", { id, class: "plan-section" }, element("summary", {}, heading))
      : element("section", { id, class: "plan-section" }, heading);
    const list = rows[0]?.gate
      ? this.gateTable(section, title)
      : rows[0]?.cve
        ? section.appendChild(element("ul", { class: "fixed-cves" }))
        : section;
    for (const row of rows) list.append(...this.row(row));
    if (rows.length === 0 && next?.level !== 3) section.append(element("p", {}, this.words.say("empty_hop")));
    return section;
  }

  private row({ tick, label = "", change, finding, fact, gate, prose, cve }: Row): Element[] {
    const content = [
      change && this.change(change),
      finding && this.finding(finding),
      ...(finding?.cited ?? []).map((cited) => this.change(cited)),
      fact && this.fact(fact),
      gate && this.gate(gate),
      prose && this.prose(prose.id, prose.release),
      cve && this.cve(cve),
    ].filter((part) => part !== undefined);
    if (!tick) return content;
    const name = this.words.say("done", { name: label });
    const box = element("input", { type: "checkbox", "data-tick": tick, "aria-label": name });
    return [element("div", { class: "task" }, box, element("div", {}, ...content))];
  }

  /** A plan must not silently lack a change, as it would if a release's two files came from different builds. */
  private article(id: string): Element {
    const found = this.articles.get(id);
    if (!found) throw new Error(`${id} is not among the loaded changes`);
    return found.cloneNode(true) as Element;
  }

  private prose(id: string, release?: string): Element {
    const shown = this.article(id);
    if (release) shown.querySelector("summary")?.prepend(tag(release), " ");
    return shown;
  }

  private cve({ id, url, title, lang, status }: NonNullable<Row["cve"]>): HTMLElement {
    const name = element("span", { lang }, title);
    return element("li", { "data-cve": id }, element("a", { href: url }, id), " ", name, status);
  }

  private change({ id, release, likely, urgent, matches, plain }: ChangeRow): Element {
    if (plain && !this.articles.has(id)) return this.plain(id, plain); // its label names its release
    const article = this.article(id);
    const head = article.querySelector(".change-head") ?? article;
    if (likely) head.prepend(badge(likely, "badge-likely"), " ");
    // A guide can take a change off its release's urgent list, but not off a plan's.
    if (urgent && !article.classList.contains("is-urgent"))
      head.prepend(badge(this.words.get("urgent"), "badge-urgent"), " ");
    if (release) head.prepend(tag(release), " ");
    if (matches) head.after(this.matches(matches));
    return article;
  }

  private finding({ name, url, severity, problem, where, spelling }: Finding): HTMLElement {
    // The name in the sentence leads to its history.
    const [before, ...after] = problem.split(name);
    return element(
      "div",
      { class: `finding finding-${severity}`, "data-finding": name },
      element(
        "p",
        { class: "problem" },
        before,
        linked(element("code", { translate: "no" }, name), url),
        after.join(name),
      ),
      element("p", { class: "place" }, where),
      spelling && element("pre", { translate: "no" }, spelling),
    );
  }

  private plain(id: string, { label, url, voice, text, lang, note }: PlainChange): Element {
    return element(
      "article",
      { class: "change", "data-change": id },
      element(
        "p",
        { class: "change-head" },
        element("a", { href: url }, label),
        element("span", { class: "voice" }, voice),
      ),
      element("p", lang ? { lang } : {}, text),
      note &&
        element(
          "div",
          { class: "note", role: "note" },
          element(
            "p",
            { class: "note-head" },
            element("strong", {}, `✏️ ${this.words.get("note")} `),
            note.model && element("span", { class: "tag tag-model" }, this.words.get("by_model")),
            note.reviewed_by && tag(this.words.get("checked_by", { by: this.words.list(note.reviewed_by) })),
          ),
          element("p", { lang: note.lang }, note.text),
        ),
    );
  }

  private matches(matches: Match[]): HTMLElement {
    const list = (some: Match[]) => {
      const items = element("ul", {});
      for (const { text, place } of some)
        items.append(
          element("li", {}, element("strong", {}, text), element("span", { class: "place" }, place)),
        );
      return items;
    };
    const box = element("div", { class: "matches" }, list(matches.slice(0, maxListed)));
    if (matches.length > maxListed) {
      const summary = element("summary", {}, this.words.say("more", { n: matches.length - maxListed }));
      const more = box.appendChild(element("details", {}, summary));
      more.addEventListener("toggle", () => more.append(list(matches.slice(maxListed))), { once: true });
    }
    return box;
  }

  private fact({ name, url, stage, kinds, text, source }: Fact): HTMLElement {
    const code = linked(element("code", {}, name), url);
    if (!stage)
      return element("div", { class: "plan-fact", "data-name": name }, element("p", {}, code, " ", text));
    return element(
      "div",
      { class: "plan-fact", "data-api": name },
      element("p", {}, stageBadge(stage), " ", code, " ", kinds),
      element("p", {}, text, " ", source && element("span", { class: "voice" }, source)),
    );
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

  private gate({ name, url, before, after, flipped, steps }: Gate): HTMLElement {
    // A long name may break between its words.
    const parts = name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, element("wbr", {})]);
    const cell = ({ stage, text }: GateCell, marked?: boolean) =>
      element("td", {}, stageBadge(stage), " ", element(marked ? "mark" : "span", {}, text));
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
