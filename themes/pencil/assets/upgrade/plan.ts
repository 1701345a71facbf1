// Joins the hops of a range, or the checker's verdict, into the plan that is drawn and exported.

import { cveSections } from "./cves";
import type { Answer, Hop, Row, Section, Verdict } from "./data";
import { type Filter, Selection } from "./filter";
import { compare, lacks, nextMinor, type Route, runs, series } from "./route";
import type { Words } from "./words";

export interface Plan {
  route: Route;
  title: string;
  summary: string;
  verdict?: Verdict;
  provider: string;
  notices: string[];
  sections: Filled[];
}

export type Filled = Section & { rows: Row[] };

const filled = (sections: Section[]): Filled[] =>
  sections.filter((s): s is Filled => Boolean(s.rows?.length));

/** The hops are by version. An answer without a verdict gives the whole plan. */
export function makePlan(
  route: Route,
  hops: Map<string, Hop>,
  filter: Filter,
  words: Words,
  answer?: Answer,
): Plan {
  const selection = new Selection([...hops.values()], filter);
  const title = words.say("plan_title", { project: words.setup.name, from: route.from, to: route.to });
  const notices = noticesOf(route, filter, selection, words);
  const plan = { route, title, notices, provider: filter.provider ?? "" };
  const verdict = answer?.verdict;
  if (!verdict)
    return {
      ...plan,
      summary: summaryOf(route, selection, words),
      sections: outline(route, hops, selection, words),
    };
  notices.push(...(answer.notices ?? []));
  const sections = filled([...(verdict.sections ?? []), ...cveSections(route, words, true)]);
  return { ...plan, summary: verdict.headline, verdict, sections };
}

/** Joins the sections that every hop has. It must agree with outline in output/outline.go. */
function outline(route: Route, hops: Map<string, Hop>, selection: Selection, words: Words): Filled[] {
  const joined = new Map<string, Filled>();
  const developers: Filled = { id: "developers", title: words.say("developers"), folded: true, rows: [] };
  for (const section of [...hops.values()].flatMap((hop) => hop.sections)) {
    const into = joined.get(section.id) ?? { ...section, rows: [] };
    joined.set(section.id, into);
    for (const row of section.rows?.filter((row) => selection.has(row)) ?? [])
      (!section.folded && selection.setsApart(row.developers) ? developers : into).rows.push(row);
  }
  const gates = {
    id: "net_gates",
    title: words.say("net_gates", { from: route.from, to: route.to }),
    rows: netGates(hops).filter((row) => selection.has(row)),
  };
  const ofHops = (folded: boolean) => [...joined.values()].filter((s) => Boolean(s.folded) === folded);
  let rows = 0;
  return filled([
    ...ofHops(false),
    ...cveSections(route, words, false),
    gates,
    developers,
    ...ofHops(true),
  ]).map((section, i) => {
    rows += section.rows.length;
    return { ...section, folded: section.folded || (i > 0 && rows > words.setup.open_rows) };
  });
}

/** The last hop that moves a gate has its row ready, for each release in which it may first have moved. */
function netGates(hops: Map<string, Hop>): Row[] {
  const gates = new Map<string, { first: string; row?: Row }>();
  for (const [version, hop] of hops) {
    for (const [name, rows] of Object.entries(hop.net_gates)) {
      const first = gates.get(name)?.first ?? version;
      gates.set(name, { first, row: rows[first] });
    }
  }
  return [...gates.keys()]
    .sort()
    .flatMap((name) => gates.get(name)?.row ?? [])
    .sort((a, b) => (a.gate?.rank ?? 0) - (b.gate?.rank ?? 0));
}

function summaryOf(route: Route, selection: Selection, words: Words): string {
  const { all, shown } = selection;
  const counted = shown.filter(
    ({ group, audience }) => group !== "other" && !selection.setsApart(`${audience}` === "developer"),
  );
  const first = counted.filter(({ group }) => group === "first").length;
  const other = counted.length - first;
  const versions = [route.to, ...route.releases.map(({ version }) => version)];
  const unknown = all.length === 0 && versions.some((version) => lacks(route, version));
  const known = first ? "summary" : other ? "summary_unflagged" : "summary_plain";
  return words.say(unknown ? "summary_missing" : known, { n: shown.length, first, other });
}

function noticesOf(route: Route, filter: Filter, { all, shown }: Selection, words: Words): string[] {
  const notices = route.notices.map(({ code, releases, url }) => {
    const text = words.say(`notice_${code}`, { releases: words.list(runs(releases)) });
    return url ? `${text} ${words.say("notice_upstream", { url })}` : text;
  });
  const chosen = words.list([
    filter.sig,
    filter.component,
    filter.audience,
    filter.managed && words.say("managed"),
  ]);
  if (chosen) notices.push(words.say("notice_filter", { filter: chosen }));
  const hidden = all.filter(({ urgent }) => urgent).length - shown.filter(({ urgent }) => urgent).length;
  return hidden > 0 ? [...notices, words.say("notice_hidden", { n: hidden })] : notices;
}

/** Says how to skip releases, when support ends, and up to which date CVEs are known. Given today, it tells an end that has passed. */
export function background(
  { route: { from, to }, verdict, provider }: Plan,
  words: Words,
  today = "",
): string[] {
  const { schedules, skew, cve_reach } = words.setup;
  const schedule = schedules?.find((s) => s.provider === provider);
  const lines = [...new Set([series(from), series(to)])].flatMap((version) => {
    const [ends, release] = [schedule?.ends[version], `${schedule?.name ?? ""} ${version}`.trim()];
    if (!ends) return provider ? words.say("support_unlisted", { release }) : [];
    const { eol: date = "", extended } = ends;
    const end = words.say(date ? (date < today ? "support_past" : "support") : "support_open", {
      release,
      date,
    });
    return extended ? words.sentences([end, words.say("support_extended", { date: extended })]) : end;
  });
  if (skew && compare(series(to), nextMinor(from)) > 0) lines.unshift(skew);
  return verdict ? lines : [...lines, cve_reach];
}
