// Ticks, and the buttons that share, export and print a plan.

import { button, element, find } from "../base/dom";
import { markdown } from "./markdown";
import { background, type Plan } from "./plan";
import { storageKey, Ticks } from "./ticks";
import type { Words } from "./words";

export class Tools {
  private readonly ticks: Ticks;
  private plan?: Plan;

  constructor(
    private readonly bar: HTMLElement,
    private readonly body: HTMLElement,
    private readonly words: Words,
    address: () => string,
  ) {
    this.ticks = new Ticks(storageKey(words.setup, "ticks"));
    body.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.tick([target], target.checked);
    });
    addEventListener("storage", () => {
      this.ticks.load();
      this.showTicks();
    });
    const actions: Record<string, () => unknown> = {
      copy_link: () => this.copy(address()),
      copy_markdown: () => this.copy(this.markdown()),
      download: () => this.download(),
      print: () => print(),
      untick: () => this.untick(),
    };
    for (const [name, action] of Object.entries(actions)) {
      find(bar, `[data-action="${name}"]`).addEventListener("click", action);
    }
  }

  /** Takes the plan that has just been drawn, or undefined if there is none. */
  follow(plan?: Plan): void {
    this.plan = plan;
    this.bar.hidden = !plan;
    find(this.bar, "output").textContent = "";
    this.showTicks();
  }

  private boxes(within = ""): HTMLInputElement[] {
    return [...this.body.querySelectorAll<HTMLInputElement>(`${within} [data-tick]`)];
  }

  private tick(boxes: HTMLInputElement[], ticked: boolean): void {
    const keys = boxes.map((box) => box.dataset.tick ?? "");
    this.ticks.set(keys, ticked);
    this.showTicks();
  }

  private untick(): void {
    const ticked = this.boxes().filter((box) => box.checked);
    if (ticked.length === 0) return;
    this.tick(ticked, false);
    const undo = button(this.words.say("undo"), "undo", () => {
      this.tick(ticked, true);
      undo.remove();
      find(this.bar, '[data-action="untick"]').focus();
    });
    find(this.bar, "output").replaceChildren(undo);
  }

  private showTicks(): void {
    for (const box of this.boxes()) box.checked = this.ticks.has(box.dataset.tick ?? "");
    const boxes = this.boxes("section.plan-section"); // what is folded is no part of the checklist
    const n = boxes.filter((box) => box.checked).length;
    Object.assign(find(this.bar, "progress"), { max: boxes.length || 1, value: n });
    find(this.bar, "#plan-ticked").textContent = this.words.say("progress", { n, total: boxes.length });
  }

  private markdown(): string {
    const { plan, words } = this;
    const isOpened = (id: string) => Boolean(document.getElementById(id)?.hasAttribute("open"));
    return plan ? markdown(plan, background(plan, words), words, (key) => this.ticks.has(key), isOpened) : "";
  }

  private async copy(text: string): Promise<void> {
    const output = find(this.bar, "output");
    try {
      await navigator.clipboard.writeText(text);
      output.textContent = this.words.say("copied");
    } catch {
      output.textContent = this.words.say("copy_failed");
    }
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.markdown()], { type: "text/markdown" }));
    element("a", {
      href,
      download: `${this.words.setup.project}-${this.plan?.route.from}-${this.plan?.route.to}.md`,
    }).click();
    const timeToSave = 60_000;
    setTimeout(() => URL.revokeObjectURL(href), timeToSave);
  }
}
