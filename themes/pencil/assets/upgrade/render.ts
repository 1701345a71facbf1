// Draws a plan.

import { today } from "../base/today";
import type { APIChange, Citation, GateState, NameChange, Prose, Use } from "./data";
import { type Child, element } from "./dom";
import { Citer, place, problem, where } from "./findings";
import type { GateChange } from "./gates";
import { apiName, label, maxListed, type Section, size, type Wording } from "./outline";
import type { Exposure } from "./outlook";
import type { Change, Plan } from "./plan";
import { tickKey } from "./ticks";
import type { Finding } from "./verdict";

const count = (n: number): HTMLElement => element("span", { class: "count" }, String(n));

export class Renderer {
  private readonly citer: Citer;

  constructor(
    private readonly words: Wording,
    private readonly plan: Plan,
    private readonly article: (id: string) => Element | undefined,
  ) {
    this.citer = new Citer(plan.citations);
  }

  contents(sections: Section[]): Node[] {
    // A long range lists only what is most pressing in each hop.
    const brief = this.plan.stops.length > 3;
    const listed = sections.filter((s) => s.level === 2 || !brief || s.id.startsWith("group_first"));
    const entry = (s: Section) =>
      element(
        "li",
        { class: `level-${s.level}` },
        element("a", { href: `#${s.id}` }, s.title, size(s) > 0 && count(size(s))),
      );
    const title = element("p", { class: "contents-title" }, this.words.get("contents"));
    return [title, element("ol", {}, ...listed.map(entry))];
  }

  body(sections: Section[]): Node[] {
    const notices = this.words.notices(this.plan).map((text) => this.notice(text));
    const outlook = element("p", { class: "plan-outlook" }, this.words.outlook(this.plan, today).join(" "));
    const guessed = this.plan.changes.some((change) => change.likely);
    const help = guessed ? [element("p", { class: "voice" }, this.words.say("likely_help"))] : [];
    return [
      ...notices,
      outlook,
      ...help,
      ...sections.map((section, i) => this.section(section, sections[i + 1])),
    ];
  }

  /** Links the address of a missing changelog. */
  private notice(text: string): HTMLElement {
    const url = this.plan.notices.find(({ url }) => url && text.endsWith(url))?.url ?? "";
    return element(
      "p",
      { class: "notice" },
      text.slice(0, text.length - url.length),
      url && element("a", { href: url }, url),
    );
  }

  private prose(prose: Prose): Element {
    const link = element("a", { href: this.words.setup.root + prose.path }, this.words.proseLabel(prose));
    const shown =
      (this.article(prose.id)?.cloneNode(true) as Element | undefined) ??
      element("p", { lang: prose.lang, "data-section": prose.id }, link, " ", prose.text);
    if (this.plan.input)
      shown.querySelector("summary")?.prepend(element("span", { class: "tag" }, prose.release), " ");
    return prose.pressing ? this.task(tickKey(prose), this.words.proseLabel(prose), shown) : shown;
  }

  private cves(cves: Exposure[]): HTMLElement {
    const item = (cve: Exposure) =>
      element(
        "li",
        { "data-cve": cve.id },
        element("a", { href: this.words.setup.root + cve.path }, cve.id),
        " ",
        element("span", { lang: this.words.setup.language }, cve.title),
        this.words.exposure(cve),
      );
    return element("ul", { class: "fixed-cves" }, ...cves.map(item));
  }

  private section(section: Section, next?: Section): HTMLElement {
    const n = size(section);
    const heading = element(`h${section.level}`, {}, section.title, n > 0 && " ", n > 0 && count(n));
    const content: Child[] = [
      ...(section.changes ?? []).map((change) => this.change(change, !section.folded)),
      ...(section.findings ?? []).map((finding, i, all) => this.finding(finding, all[i + 1])),
      ...(section.apis ?? []).map((api) => this.api(api)),
      ...(section.names ?? []).map((name) => this.name(name)),
      ...(section.prose ?? []).map((prose) => this.prose(prose)),
      section.cves && this.cves(section.cves),
      section.gates && this.gates(section.gates, section.title),
      n === 0 && next?.level !== 3 && element("p", {}, this.words.say("empty_hop")),
    ];
    const attributes = { id: section.id, class: "plan-section" };
    return section.folded
      ? element("details", attributes, element("summary", {}, heading), ...content)
      : element("section", attributes, heading, ...content);
  }

  private task(key: string, name: string, ...content: Child[]): HTMLElement {
    const box = element("input", {
      type: "checkbox",
      "data-tick": key,
      "aria-label": this.words.say("done", { name }),
    });
    return element("div", { class: "task" }, box, element("div", {}, ...content));
  }

  private change(change: Change, tickable: boolean): Element {
    const article = (this.article(change.id)?.cloneNode(true) as Element | undefined) ?? this.plain(change);
    const badge = (text: string, tone = "") => element("span", { class: `badge ${tone}` }, text);
    const head = article.querySelector(".change-head") ?? article;
    if (change.likely) head.prepend(badge(this.words.say(`likely_${change.group}`), "badge-likely"), " ");
    // A guide can take a change off its release's urgent list, but not off a plan's.
    if (change.urgent && !article.classList.contains("is-urgent")) {
      head.prepend(badge(this.words.get("urgent"), "badge-urgent"), " ");
    }
    if (this.plan.input) head.prepend(element("span", { class: "tag" }, change.release), " ");
    const matches = this.matches(change.matches);
    if (matches) head.after(matches);
    return tickable ? this.task(tickKey(change), label(change), article) : article;
  }

  private finding(finding: Finding, next?: Finding): HTMLElement {
    const { root } = this.words.setup;
    // The name in the sentence leads to its history.
    const [before, ...after] = problem(finding, this.words).split(finding.name);
    const code = element("code", { translate: "no" }, finding.name);
    const name = finding.path ? element("a", { href: root + finding.path }, code) : code;
    const shown = element(
      "div",
      { class: `finding finding-${finding.severity}`, "data-finding": finding.name },
      element("p", { class: "problem" }, before, name, after.join(finding.name)),
      element("p", { class: "place" }, where(finding, this.words)),
      !finding.name.includes(finding.use.text) && element("pre", { translate: "no" }, finding.use.text),
    );
    const cited = this.citer.after(finding, next).map((change) => this.change(change, false));
    return this.task(tickKey(finding), `${finding.name} ${place(finding.use)}`, shown, ...cited);
  }

  private plain(change: Change & Citation): Element {
    const { note } = change;
    const link = element("a", { href: this.words.setup.root + change.path }, label(change));
    const voice =
      this.words.tags({ ...change, likely: false, urgent: false }).join("; ") || this.words.get("official");
    return element(
      "article",
      { class: "change", "data-change": change.id },
      element("p", { class: "change-head" }, link, element("span", { class: "voice" }, voice)),
      element("p", change.lang ? { lang: change.lang } : {}, change.text),
      note &&
        element(
          "div",
          { class: "note", role: "note" },
          element(
            "p",
            { class: "note-head" },
            element("strong", {}, `✏️ ${this.words.get("note")} `),
            note.model && element("span", { class: "tag tag-model" }, this.words.get("by_model")),
          ),
          element("p", { lang: note.lang }, note.text),
        ),
    );
  }

  private matches(matches: Use[]): HTMLElement | undefined {
    if (matches.length === 0) return undefined;
    const list = (some: Use[]) => element("ul", {}, ...some.map((match) => this.match(match)));
    const box = element("div", { class: "matches" }, list(matches.slice(0, maxListed)));
    if (matches.length > maxListed) {
      const summary = element("summary", {}, this.words.say("more", { n: matches.length - maxListed }));
      const more = box.appendChild(element("details", {}, summary));
      more.addEventListener("toggle", () => more.append(list(matches.slice(maxListed))), { once: true });
    }
    return box;
  }

  private match(match: Use): HTMLElement {
    return element(
      "li",
      {},
      element("strong", {}, this.words.mention(match)),
      element("span", { class: "place" }, place(match)),
    );
  }

  private api(api: APIChange): HTMLElement {
    const stage = element(
      "span",
      { class: `badge stage-${api.effect}` },
      this.words.get(`stage_${api.effect}`),
    );
    const source =
      api.source && element("span", { class: "voice" }, this.words.say("source", { name: api.source }));
    const name = [element("code", {}, api.api_version), " ", api.kinds.join(", ")];
    const fact = element(
      "div",
      { class: "plan-fact", "data-api": api.api_version },
      element("p", {}, stage, " ", ...name),
      element("p", {}, this.words.fate(api), " ", source),
    );
    return this.task(tickKey(api), apiName(api), fact);
  }

  private name(change: NameChange): HTMLElement {
    const code = element("code", {}, change.name);
    const name = change.path ? element("a", { href: this.words.setup.root + change.path }, code) : code;
    const fact = element(
      "div",
      { class: "plan-fact", "data-name": change.name },
      element("p", {}, name, " ", this.words.going(change)),
    );
    return this.task(tickKey(change), change.name, fact);
  }

  private gateLink({ name, path }: GateChange): HTMLElement {
    // A long name may break between its words.
    const parts = name.split(/(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, element("wbr", {})]);
    return element("a", { href: this.words.setup.root + path }, ...parts);
  }

  private gates(gates: GateChange[], title: string): HTMLElement {
    const columns = [
      this.words.get("gate"),
      ...["before", "after", "when"].map((c) => this.words.say(`col_${c}`)),
    ];
    const table = element(
      "table",
      { class: "plan-gates" },
      element(
        "thead",
        {},
        element("tr", {}, ...columns.map((text) => element("th", { scope: "col" }, text))),
      ),
      element("tbody", {}, ...gates.map((gate) => this.gateRow(gate))),
    );
    return element("div", { class: "scroll", tabindex: "0", role: "group", "aria-label": title }, table);
  }

  private gateRow(gate: GateChange): HTMLElement {
    const flipped = gate.to.default !== undefined && gate.to.default !== (gate.from?.default ?? false);
    const steps = gate.steps.map(({ release, source, to }) => {
      const state = gate.steps.length > 1 ? ` ${this.words.state(to)}` : "";
      return element("div", {}, `${release}${state} (${this.words.say(`source_${source}`)})`);
    });
    return element(
      "tr",
      { "data-gate": gate.name },
      element("th", { scope: "row" }, this.gateLink(gate)),
      this.state(gate.from, false),
      this.state(gate.to, flipped && gate.effect !== "named"),
      element("td", { class: "voice" }, ...steps),
    );
  }

  private state(state: GateState | null, flipped: boolean): HTMLElement {
    if (!state) return element("td", { class: "voice" }, this.words.say("unknown"));
    const { stage } = state;
    const badge =
      stage && element("span", { class: `badge stage-${stage}` }, this.words.get(`stage_${stage}`));
    const setting = this.words.list(this.words.setting(state));
    return element("td", {}, badge, " ", element(flipped ? "mark" : "span", {}, setting));
  }
}
