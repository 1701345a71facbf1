// Exports a plan as a checklist with the reader's ticks, and the sections that the reader has opened. Go has written each row's Markdown.

import type { Row } from "./data";
import type { Plan } from "./plan";
import type { Words } from "./words";

export const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>&|~#@!$]/g, "\\$&").replace(/\p{Cc}/gu, " ");

export function markdown(
  plan: Plan,
  background: string[],
  words: Words,
  ticked: (key: string) => boolean,
  isOpened: (section: string) => boolean,
): string {
  const item = ({ markdown = "", tick }: Row) =>
    (tick && ticked(tick) ? markdown.replace("[ ]", "[x]") : markdown).replaceAll(
      "](</",
      `](<${location.origin}/`,
    );
  const paragraphs = [
    `# ${escaped(plan.title)}`,
    ...[plan.summary, ...background].map(escaped),
    ...plan.notices.map((notice) => `> ${escaped(notice)}`),
    ...plan.sections.flatMap(({ id, title, folded, rows }) => [
      `## ${title}`,
      (folded && !isOpened(id)) || !rows[0]?.markdown
        ? words.say("folded", { n: rows.length })
        : rows.map(item).join("\n"),
    ]),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
