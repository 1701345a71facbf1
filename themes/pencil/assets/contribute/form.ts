// The dialog's form: it shows the fields of one task, and hands GitHub the whole file.

import { find } from "../base/dom";
import { keep, recall, recallDraft } from "./drafts";
import { approvalFile, type Draft, newFile } from "./file";

// Servers commonly refuse a request line past 8 KB.
const maxAddressLength = 7500;
const handleKey = "enpitsu-handle";

/** One thing that a reader can do. Only `add`, `correct` and `approve` make a file. */
export interface Task {
  kind: "add" | "correct" | "approve" | "edit" | "report" | "choose" | "failed";
  url?: string;
  taken?: string;
  draftKey?: string;
  language?: string;
  /** The text that a correction starts from. */
  original?: string;
}

/** GitHub's sign-in page carries an address in its own, and so encodes it again. */
const isTooLong = (address: string): boolean => encodeURIComponent(address).length > maxAddressLength;

/** Returns a function that starts a task. */
export function setUpForm(form: HTMLFormElement): (task: Task) => void {
  const text = find<HTMLTextAreaElement>(form, "[name=text]");
  const by = find<HTMLInputElement>(form, "[name=by]");
  const model = find<HTMLInputElement>(form, "[name=model]");
  const symptom = find<HTMLInputElement>(form, "[name=symptom]");
  const language = find<HTMLSelectElement>(form, "[name=language]");
  const go = find<HTMLAnchorElement>(form, ".note-dialog-go");
  const words = (key: string) => form.dataset[key] ?? "";
  const draft = (): Draft => ({
    text: text.value,
    language: language.value,
    model: model.checked,
    symptom: symptom.value,
  });
  const taken = () => task.taken?.split(" ") ?? [];
  let task: Task = { kind: "choose" };
  let fileName = "";
  let toCopy = "";

  function problem(): string {
    if (!/[^\s\p{C}]/u.test(text.value)) return words("blank");
    return text.value.trim() === task.original?.trim() ? words("unchanged") : "";
  }

  function save(sent?: string): void {
    keep(handleKey, by.value);
    if (task.draftKey) keep(task.draftKey, problem() ? "" : JSON.stringify({ ...draft(), sent }));
  }

  function update(): void {
    text.setCustomValidity(problem());
    toCopy = "";
    if (by.disabled) {
      go.href = task.url ?? go.href;
      find(form, "output").textContent = words(task.kind);
      return;
    }
    const url = new URL(task.url ?? "");
    const file =
      task.kind === "approve" ? approvalFile(url, by.value) : newFile(url, taken(), by.value, draft());
    fileName = file.name;
    url.search = `filename=${encodeURI(file.name)}`;
    const filled = `${url.href}&${new URLSearchParams({ value: file.content })}`;
    if (isTooLong(filled)) toCopy = file.content;
    go.href = toCopy ? url.href : filled;
    const help = toCopy ? words("long") : words(task.kind) || words("create");
    find(form, "output").textContent = help.replace("{file}", () => file.name);
  }

  form.addEventListener("input", (event) => {
    if ((event.target as HTMLInputElement).type === "radio") return;
    save();
    update();
  });
  for (const field of [by, symptom])
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault(); // or it would close the dialog
      go.click();
    });
  go.addEventListener("click", (event) => {
    if (!form.reportValidity()) return event.preventDefault();
    save(fileName);
    if (toCopy) navigator.clipboard?.writeText(toCopy).catch(() => text.select());
  });

  return (next) => {
    task = next;
    for (const field of form.querySelectorAll<HTMLElement>("[data-for]"))
      field.hidden = !field.dataset.for?.split(" ").includes(task.kind);
    // A field that is disabled is not required.
    for (const field of [text, by, symptom]) field.disabled = field.closest("[hidden]") !== null;
    const kept = recallDraft(task.draftKey ?? "", taken());
    text.value = kept.text ?? task.original ?? "";
    symptom.value = kept.symptom ?? "";
    model.checked = kept.model ?? false;
    language.value = task.language ?? kept.language ?? document.documentElement.lang;
    by.value ||= recall(handleKey);
    update();
  };
}
