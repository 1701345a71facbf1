// What every page loads of the dialog: a way to fetch the rest on first use.

import { fetchText, inTime } from "../base/fetch";
import type * as Dialog from "./dialog";

type Open = ReturnType<typeof Dialog.setUp>;

async function load(dialog: HTMLDialogElement): Promise<Open> {
  const { script = "", form = "" } = dialog.dataset;
  const [module, html] = await Promise.all([
    inTime(import(script) as Promise<typeof Dialog>),
    fetchText(form),
  ]);
  dialog.innerHTML = html;
  return module.setUp(dialog);
}

let loading: Promise<Open> | undefined;

document.addEventListener("click", async (event) => {
  const dialog = document.querySelector<HTMLDialogElement>("dialog.note-dialog");
  const from = (event.target as Element).closest<HTMLElement>("a.add-note, a.add-text, [data-passages]");
  if (!dialog || !from || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  loading ??= load(dialog);
  const open = await loading.catch(() => undefined);
  if (open) open(from);
  else dialog.showModal();
});
