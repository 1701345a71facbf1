// Writes a plan as a checklist. The twin of markdown.go, plus the reader's ticks.

import type { Use } from "./data";
import { Citer, place, problem, quoted, where } from "./findings";
import { apiName, label, maxListed, size, type Wording } from "./outline";
import type { Change, Plan } from "./plan";
import { tickKey } from "./ticks";

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&|~#@!$]/g, "\\$&");

function codeSpan(text: string): string {
  let fence = "`";
  while (text.includes(fence)) fence += "`";
  return fence === "`" ? `\`${text}\`` : `${fence} ${text} ${fence}`;
}

/** Spells out control characters, so that a file's name cannot start a line of its own. */
function printable(line: string): string {
  const spell = (c: string) => `<U+${c.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`;
  return line.replace(/(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, spell).replaceAll("##[", "## [");
}

export function markdown(plan: Plan, words: Wording, root: string, ticked: (key: string) => boolean): string {
  const lines = [`# ${escaped(words.title(plan))}`, "", escaped(words.summary(plan))];
  const item = (key: string, text: string, matches: Use[] = []) => {
    lines.push(`- [${ticked(key) ? "x" : " "}] ${text}`);
    for (const match of matches.slice(0, maxListed)) {
      lines.push(`  - ${codeSpan(place(match))} ${escaped(words.mention(match))}`);
    }
    if (matches.length > maxListed) lines.push(`  - ${words.say("more", { n: matches.length - maxListed })}`);
  };
  const linked = (change: Change) => {
    const tags = words.tags(change).join("; ");
    return `[${label(change)}](<${root}${change.path}>) ${escaped(tags ? `${change.text} (${tags})` : change.text)}`;
  };
  const citer = new Citer(plan.citations);
  for (const text of words.outlook(plan)) lines.push("", escaped(text));
  for (const notice of words.notices(plan)) lines.push("", `> ${escaped(notice)}`);
  for (const section of words.outline(plan)) {
    lines.push("", `${"#".repeat(section.level)} ${section.title}`);
    if (size(section) > 0) lines.push("");
    if (section.folded) {
      lines.push(words.say("folded", { n: size(section) }));
      continue;
    }
    for (const change of section.changes ?? []) item(tickKey(change), linked(change), change.matches);
    for (const [i, finding] of section.findings?.entries() ?? []) {
      item(tickKey(finding), `${codeSpan(where(finding, words))} ${escaped(problem(finding, words))}`);
      if (!finding.name.includes(finding.use.text)) lines.push(`  - ${codeSpan(finding.use.text)}`);
      for (const change of citer.after(finding, section.findings?.[i + 1])) {
        lines.push(`  - ${linked(change)}`);
        if (change.note) lines.push(`  - ✏️ ${escaped(quoted(change.note, words))}`);
      }
    }
    for (const api of section.apis ?? []) {
      item(tickKey(api), `${codeSpan(apiName(api))}: ${escaped(words.fate(api))}`);
    }
    for (const gate of section.gates ?? []) {
      item(tickKey(gate), `${codeSpan(gate.name)}: ${words.course(gate)}`);
    }
    for (const name of section.names ?? []) {
      item(tickKey(name), `${codeSpan(name.name)}: ${escaped(words.going(name))}`);
    }
    for (const prose of section.prose ?? []) {
      item(
        tickKey(prose),
        `[${escaped(words.proseLabel(prose))}](<${root}${prose.path}>) ${escaped(prose.text)}`,
      );
    }
    for (const cve of section.cves ?? []) {
      lines.push(`- [${cve.id}](<${root}${cve.path}>) ${escaped((cve.title ?? "") + words.exposure(cve))}`);
    }
  }
  return `${lines.map(printable).join("\n")}\n`;
}
