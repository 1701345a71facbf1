// Works out the file that holds a note, a wording or an approval. kb.FileFor in Go names it the same way.

export interface Draft {
  text: string;
  language: string;
  model: boolean;
  symptom: string;
}

export interface NewFile {
  name: string;
  content: string;
}

const unknownHandle = "YOUR-HANDLE";

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const handleOf = (typed: string): string => typed.normalize("NFKC").trim().replace(/^@/, "") || unknownHandle;

export const isTaken = (path: string, taken: string[]): boolean =>
  taken.some((name) => path.toLowerCase().endsWith(`/${name.toLowerCase()}`));

/** The build wrote the whole approval into `link`, but for the handle. */
export function approvalFile(link: URL, by: string): NewFile {
  const signed = (key: string) =>
    (link.searchParams.get(key) ?? "").replace(unknownHandle, () => handleOf(by));
  return { name: signed("filename"), content: signed("value") };
}

/** `link` is the editor's address as the build wrote it, and `taken` the names that the change has in that folder. */
export function newFile(link: URL, taken: string[], by: string, draft: Draft): NewFile {
  const [start = ""] = (link.searchParams.get("filename") ?? "").split(unknownHandle);
  const named = (nth: number) => `${start}${handleOf(by)}${nth > 1 ? `--${nth}` : ""}.${draft.language}.md`;
  let nth = 1;
  while (isTaken(named(nth), taken)) nth++;

  const given = (link.searchParams.get("value") ?? "").split("\n").filter((line) => line.includes(":"));
  const keys = [`date: ${today()}`, ...(draft.model ? ["origin: model"] : []), ...given];
  // YAML reads nothing between single quotes but a doubled one.
  const symptom = draft.symptom.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").trim();
  if (symptom) keys.push(`symptoms: ['${symptom.replaceAll("'", "''")}']`);
  const text = draft.text.replace(/(?![\n\t])\p{Cc}/gu, "").replace(/^\s*\n/, "");
  return { name: named(nth), content: ["---", ...keys, "---", text.trimEnd(), ""].join("\n") };
}
