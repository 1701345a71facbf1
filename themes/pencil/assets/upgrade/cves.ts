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
  const row = ({ id, path, title = "" }: Vulnerability, ...tags: (string | false | undefined)[]): Row => {
    const [url, said] = [words.setup.root + path, tags.filter(Boolean).join("; ")];
    const status = said && ` (${said})`;
    return { cve: { id, url, title, status }, markdown: `- [${id}](<${url}>) ${escaped(title + status)}` };
  };
  const cves = words.setup.cves ?? [];
  const fixed = cves
    .filter((cve) => affects(cve, from) && !affects(cve, to))
    .map((cve) => row(cve, fixedIn(cve.fixes?.findLast((v) => compare(v, to) <= 0))));
  const open = cves
    .filter((cve) => affects(cve, to))
    .map((cve) =>
      row(
        cve,
        fixedIn(cve.fixes?.find((v) => compare(v, to) > 0)) ?? words.say("cve_no_fix"),
        !affects(cve, from) && words.say("cve_new"),
      ),
    );
  return Object.entries({ cves_fixed: fixed, cves_open: open })
    .filter(([, rows]) => rows.length > 0)
    .map(([id, rows]) => ({
      id,
      level: 2,
      title: words.say(id, { from: full(from), to: full(to) }),
      folded,
      rows,
    }));
}
