// The vulnerabilities at the two ends of a range. It must agree with plan/cve.go.

import type { Row, Section, Vulnerability } from "./data";
import { escaped } from "./markdown";
import { compare, full, type Route } from "./route";
import type { Words } from "./words";

const affects = ({ affected }: Vulnerability, version: string): boolean =>
  affected.some(
    ({ from, until }) => compare(from ?? "0.0", version) <= 0 && (!until || compare(version, until) < 0),
  );

export function cveSections({ from, to }: Route, words: Words, folded: boolean): Section[] {
  const fixedIn = (release?: string) => release && words.say("cve_fix", { release: full(release) });
  // `release` is the end of the range that has the vulnerability.
  const row = (cve: Vulnerability, release: string, ...tags: (string | false | undefined)[]): Row => {
    const { id, title = "", lang = words.setup.language, confirmed_from: confirmed } = cve;
    const assumed = confirmed && compare(release, confirmed) < 0;
    tags.push(
      assumed && words.say("cve_assumed", { release: confirmed }),
      cve.model && words.get("by_model"),
    );
    const [url, said] = [words.setup.root + cve.path, tags.filter((tag): tag is string => Boolean(tag))];
    const markdown = `- [${id}](<${url}>) ${escaped(`${title}${said.length > 0 ? ` (${said.join("; ")})` : ""}`.trim())}`;
    return { kind: "cve", key: id, label: id, url, text: title, lang, tags: said, markdown: markdown.trim() };
  };
  const isMitigated = ({ mitigated }: Vulnerability) => !!mitigated && compare(to, mitigated) >= 0;
  const unfixedRow = (cve: Vulnerability) =>
    row(
      cve,
      to,
      fixedIn(cve.fixes?.find((v) => compare(v, to) > 0)) ??
        (cve.unfixed ? words.say("cve_by_design") : !cve.mitigated && words.say("cve_no_fix")),
      cve.mitigated && words.say("cve_mitigated", { release: cve.mitigated }),
      !affects(cve, from) && !isMitigated(cve) && words.say("cve_new"),
    );
  const cves = words.setup.cves ?? [];
  const atTarget = cves.filter((cve) => affects(cve, to));
  return Object.entries({
    cves_open: atTarget.filter((cve) => !isMitigated(cve)).map(unfixedRow),
    cves_fixed: cves
      .filter((cve) => affects(cve, from) && !affects(cve, to))
      .map((cve) => row(cve, from, fixedIn(cve.fixes?.findLast((v) => compare(v, to) <= 0)))),
    cves_mitigated: atTarget.filter(isMitigated).map(unfixedRow),
  }).map(([id, rows]) => ({ id, title: words.say(id, { from: full(from), to: full(to) }), folded, rows }));
}
