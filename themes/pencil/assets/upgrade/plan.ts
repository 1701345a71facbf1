// Joins the hops of a range, or the checker's verdict, into the plan that is drawn and exported.

import { cveSections } from "./cves";
import type { Answer, Hop, Row, Section } from "./data";
import { type Filter, Selection } from "./filter";
import { compare, isPatch, lacks, nextMinor, type Route, runs, series } from "./route";
import type { Words } from "./words";

export interface Plan {
  route: Route;
  title: string;
  summary: string;
  isVerdict: boolean;
  notices: string[];
  sections: Section[];
}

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
  if (answer?.verdict) {
    const sections = [...answer.verdict.sections, ...cveSections(route, words, true)];
    notices.push(...(answer.notices ?? []));
    return { route, title, summary: answer.verdict.headline, isVerdict: true, notices, sections };
  }
  const sections = [...cveSections(route, words, false), ...hopSections(route, hops, selection, words)];
  return { route, title, summary: summaryOf(route, selection, words), isVerdict: false, notices, sections };
}

function hopSections(route: Route, hops: Map<string, Hop>, selection: Selection, words: Words): Section[] {
  const several = hops.size > 1;
  const listed = [...hops].filter(([version]) => !isPatch(version) || !lacks(route, version));
  const sections = listed.flatMap(([version, hop], i): Section[] => {
    const title = words.say("hop", { from: listed[i - 1]?.[0] ?? route.from, to: version });
    const parts = hop.sections.map((section) => ({
      ...section,
      folded: section.rows[0]?.gate ? several : section.folded,
      rows: section.rows.filter((row) => selection.has(row)),
    }));
    return [
      { id: `hop-${version}`, level: 2, title, rows: [] },
      ...parts.filter(({ rows }) => rows.length > 0),
    ];
  });
  const rows = several ? netGates(hops).filter((row) => selection.has(row)) : [];
  const title = words.say("net_gates", { from: route.from, to: route.to });
  return rows.length > 0 ? [...sections, { id: "net_gates", level: 2, title, rows }] : sections;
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

function summaryOf(route: Route, { all, shown }: Selection, words: Words): string {
  const first = shown.filter(({ group }) => group === "first").length;
  const other = shown.filter(({ group }) => group !== "other").length - first;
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
export function background({ route: { from, to }, isVerdict }: Plan, words: Words, today = ""): string[] {
  const { support_ends, skew, cve_reach } = words.setup;
  const lines = [...new Set([series(from), series(to)])].flatMap((release) => {
    const date = support_ends[release];
    if (date === undefined) return [];
    return words.say(date ? (date < today ? "support_past" : "support") : "support_open", { release, date });
  });
  if (skew && compare(series(to), nextMinor(from)) > 0) lines.unshift(skew);
  return isVerdict ? lines : [...lines, cve_reach];
}
