// The "Does this affect me?" box.

import { button, element, find } from "../base/dom";
import type { Group } from "./checker";
import type { Answer, Verdict } from "./data";
import { byPath, dropped, type NamedFile, picked, TooMany } from "./files";
import type { Words } from "./words";

const typingPause = 200; // milliseconds

export class Affects {
  /** What the box holds: the pasted text first, then each file or folder. */
  groups: Group[] = [];
  private readonly text: HTMLTextAreaElement;
  /** By the name of each file or folder that was given; a folder's ends in a slash. */
  private readonly given = new Map<string, Group>();
  private remarks: string[] = [];
  private lastID = 0;
  private work = Promise.resolve();

  constructor(
    private readonly box: HTMLElement,
    private readonly words: Words,
    private readonly changed: () => void,
  ) {
    const { limits } = words.setup;
    this.text = find(box, "textarea");
    let timer = 0;
    this.text.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.update(), typingPause);
    });
    find(box, '[data-action="clear"]').addEventListener("click", () => {
      this.text.value = "";
      this.forget([...this.given.keys()]);
    });
    for (const chooser of box.querySelectorAll<HTMLInputElement>('input[type="file"]')) {
      find(box, `[data-action="${chooser.name}"]`).addEventListener("click", () => chooser.click());
      chooser.addEventListener("change", () => {
        this.update(picked(chooser.files, limits));
        chooser.value = ""; // so that a file can be picked again after it is edited
      });
    }
    // The whole page takes files: one dropped beside the box would otherwise replace the page.
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        box.classList.toggle("is-target", type === "dragover");
        if (type !== "drop") return;
        box.scrollIntoView({ block: "nearest" }); // where the verdict will be
        this.update(dropped(event.dataTransfer, limits));
      });
    }
  }

  tell(text: string, isAlert: boolean): void {
    const status = find(this.box, ".affects-files");
    status.textContent = text;
    status.classList.toggle("alert", isAlert);
  }

  showVerdict(verdict?: Verdict): void {
    const shown = find(this.box, ".affects-verdict");
    shown.hidden = !verdict;
    shown.classList.toggle("verdict-blocked", Boolean(verdict?.blocked));
    find(shown, "span").textContent = verdict?.headline ?? "";
  }

  showProgress(text: string, share: number): void {
    this.tell("", false);
    // A screen reader would read out every step of the text; the bar tells it the same.
    const bar = element("progress", { value: String(share), "aria-label": this.words.say("loading") });
    find(this.box, ".affects-files").append(bar, " ", element("span", { "aria-hidden": "true" }, text));
  }

  private forget(names: string[]): void {
    for (const name of names) this.given.delete(name);
    this.text.focus();
    this.update();
  }

  /** Updates take turns, so that a slow one cannot undo a later one. */
  private update(more?: NamedFile[] | Promise<NamedFile[]>): void {
    this.work = this.work.then(async () => {
      try {
        this.remarks = more ? this.take(await more) : [];
        this.show();
      } catch (error) {
        const files = this.words.setup.limits.max_files;
        this.tell(this.words.say(error instanceof TooMany ? "too_large" : "unreadable", { files }), true);
      }
    });
  }

  /** Adds files, and returns what there is to say of them. */
  private take(files: NamedFile[]): string[] {
    if (files.length > this.words.setup.limits.max_files) throw new TooMany();
    const remarks = files.length === 0 ? [this.words.say("nothing")] : [];
    const added = new Map<string, Group>();
    for (const file of files.sort((a, b) => byPath(a.name, b.name))) {
      const folder = /^[^/]*\//.exec(file.name)?.[0];
      const [stem, slash] = folder ? [folder.slice(0, -1), "/"] : [file.name, ""];
      // A browser does not tell where a file or a folder is from, so a namesake may be another one.
      let name = stem + slash;
      for (let n = 2; this.given.has(name) || (!folder && added.has(name)); n++)
        name = `${stem} (${n})${slash}`;
      if (name !== stem + slash && !added.has(name)) remarks.push(this.words.say("renamed", { name }));
      const group = added.get(name) ?? { id: ++this.lastID, files: [] };
      group.files.push({ ...file, name: name + file.name.slice((stem + slash).length) });
      added.set(name, group);
    }
    for (const [name, group] of added) this.given.set(name, group);
    return remarks;
  }

  private show(): void {
    const { words, given, text } = this;
    const pasted = { name: words.say("pasted"), content: new Blob([text.value]) };
    this.groups = [...(text.value.trim() ? [{ id: ++this.lastID, files: [pasted] }] : []), ...given.values()];
    const item = (name: string) => {
      const remove = button("×", "remove", () => this.forget([name]));
      remove.ariaLabel = words.say("remove", { name });
      return element("li", {}, name, remove);
    };
    find(this.box, ".affects-given").replaceChildren(...[...given.keys()].map(item));
    find(this.box, '[data-action="clear"]').hidden = !text.value && given.size === 0;
    this.tell(this.remarks.join(" "), this.remarks.length > 0);
    this.changed();
  }

  /** Says how many files the checker read. If it could read none there is no verdict, so the reason is given here. */
  follow({ files, notices = [], verdict }: Answer): void {
    const n = files.slice(files.length - this.given.size).reduce((sum, count) => sum + count, 0);
    const remarks = [...this.remarks, ...(verdict ? [] : notices)];
    this.tell(
      [...(n > 0 ? [this.words.say("loaded", { n })] : []), ...remarks].join(" "),
      remarks.length > 0,
    );
  }
}
