// Opens the dialog: from a link that adds a note or a wording, or from the menu of a passage.

import { element, find } from "../base/dom";
import { setUpForm, type Task } from "./form";
import { loadPassages, type Passage, type Text } from "./passages";

function taskFor(choice: string, passage: Passage): Task {
  if (choice === "approve") return { kind: "approve", url: passage.approve };
  if (choice === "report") return { kind: "report", url: passage.report };
  if (!passage.correct) return { kind: "edit", url: passage.edit };
  const { text, markdown: original } = passage;
  const draftKey = `enpitsu-draft correct ${passage.subject} ${text.lang}`;
  return { kind: "correct", ...passage.correct, draftKey, language: text.lang, original };
}

/** Returns a function that opens the dialog for a link or a control. */
export function setUp(dialog: HTMLDialogElement): (from: HTMLElement) => void {
  const form = find<HTMLFormElement>(dialog, "form");
  const start = setUpForm(form);
  const choices = [...form.querySelectorAll<HTMLInputElement>("[name=task]")];

  function quote(selector: string, text?: Text): void {
    find(dialog, selector).hidden = !text;
    Object.assign(find(dialog, `${selector} .prose`), {
      innerHTML: text?.html ?? "",
      lang: text?.lang ?? "",
    });
  }

  function show(title: string, subject: string, official?: Text, current?: Text): void {
    find(dialog, "[data-title]").textContent = title;
    find(dialog, "[data-subject]").textContent = subject;
    quote("[data-official]", official);
    quote("[data-current]", current);
    find(dialog, "[data-current] .tag-model").hidden = !current?.model;
    Object.assign(find(dialog, "[data-current] .tag-checked"), {
      textContent: current?.checked ?? "",
      hidden: !current?.checked,
    });
  }

  function offer(...passages: Passage[]): void {
    const options = passages.map((passage, i) => {
      const input = element("input", { type: "radio", name: "which" });
      input.checked = i === 0;
      input.addEventListener("change", () => showPassage(passage));
      return element("label", { class: "note-dialog-check" }, input, ` ${passage.role}`);
    });
    find(dialog, "[data-which]").replaceChildren(...options);
    find(dialog, "[data-which]").hidden = passages.length < 2;
  }

  function showPassage(passage: Passage): void {
    show(form.dataset.menu ?? "", passage.subject, passage.official, passage.text);
    start({ kind: "choose" });
    for (const choice of choices) {
      choice.checked = false;
      (choice.parentElement as HTMLElement).hidden = choice.value === "approve" && !passage.approve;
      choice.onchange = () => {
        const task = taskFor(choice.value, passage);
        find(dialog, "[data-current]").hidden = task.kind === "correct"; // the text to edit takes its place
        start(task);
      };
    }
  }

  async function openMenu(addresses: string[]): Promise<void> {
    const passages = await loadPassages(form.dataset.base ?? "", addresses).catch(() => []);
    offer(...passages);
    if (passages[0]) showPassage(passages[0]);
    else {
      show(form.dataset.menu ?? "", "");
      start({ kind: "failed" });
    }
    dialog.showModal();
  }

  function openLink(link: HTMLAnchorElement): void {
    const about = link.closest<HTMLElement>("[data-change], [data-section]");
    const id = about?.dataset.change ?? about?.dataset.section ?? "";
    const textOf = (selector: string) => {
      const prose = about?.querySelector<HTMLElement>(selector);
      return prose ? { html: prose.innerHTML, lang: prose.lang } : undefined;
    };
    const official = textOf(".prose.official");
    offer();
    show(link.textContent, id, official, official ? undefined : textOf(".prose.wording"));
    start({
      kind: "add",
      url: link.href,
      taken: link.dataset.taken,
      draftKey: `enpitsu-draft ${link.className} ${id}`,
    });
    dialog.showModal();
    find(dialog, "[name=text]").focus();
  }

  return (from) => {
    if (from instanceof HTMLAnchorElement) openLink(from);
    else void openMenu(from.dataset.passages?.split(" ") ?? []);
  };
}
