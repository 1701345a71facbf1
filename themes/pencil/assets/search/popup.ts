// Turns a search box into a combobox that shows the best hits as you type.
import { type Result, Searcher } from "index/searcher";
import { element } from "../base/dom";
import { diagnosisParts } from "./diagnosis";
import { addressOf, lang, linkTo, Renderer, type Strings } from "./render";
import { belongsToIME, onTyping, SLOW_MS } from "./typing";

const SHOWN = 6;

export interface Setup {
  index: string;
  root: string;
  manifest: Promise<Response>;
  strings: Strings;
}

let boxes = 0;

export function attach(input: HTMLInputElement, { index, root, manifest, strings }: Setup): void {
  const searcher = new Searcher(index, manifest);
  const render = new Renderer(strings);
  const id = `search-options-${boxes++}`;
  const hints = element("div", {});
  const list = element("div", { id, role: "listbox", "aria-label": render.text("search_results") });
  const popup = element("div", { class: "search-popup", hidden: "" }, hints, list);
  const status = element("p", { class: "unseen", role: "status" });
  input.after(popup, status);
  Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", id);

  let options: HTMLAnchorElement[] = [];
  let active = -1;
  // Each change of the text takes a new ticket, and only the newest one's answer is shown.
  let ticket = 0;

  function select(i: number): void {
    active = i;
    for (const [j, option] of options.entries()) option.ariaSelected = String(j === i);
    options[i]?.scrollIntoView({ block: "nearest" });
    if (options[i]) input.setAttribute("aria-activedescendant", options[i].id);
    else input.removeAttribute("aria-activedescendant");
  }

  function setOpen(open: boolean): void {
    popup.hidden = !open;
    input.ariaExpanded = String(open && options.length > 0);
    select(-1);
  }

  function close(): void {
    ticket++;
    cancel();
    setOpen(false);
  }

  function optionsOf(
    query: string,
    { diagnoses, topics, hits, total, suggestion }: Result,
  ): HTMLAnchorElement[] {
    const page = (q: string) => `${root}search/${addressOf({ q })}`;
    const found = [
      ...diagnoses.map((one) =>
        element(
          "a",
          { href: linkTo(one.doc, root), class: "search-diagnosis" },
          ...diagnosisParts(one, one.doc.title, render),
        ),
      ),
      ...topics.map((topic) => element("a", { href: root + topic.url }, ...render.topic(topic))),
    ];
    for (const { doc, excerpts } of hits) {
      const head = element(
        "span",
        { class: "hit-head" },
        element("strong", {}, doc.title),
        ...render.marks(doc),
        excerpts[0] && render.voice(excerpts[0]),
      );
      const option = element("a", { href: linkTo(doc, root) }, head, ...render.excerpts(excerpts));
      option.dataset.change = doc.id;
      found.push(option);
    }
    const last = total
      ? [render.text("search_all", { n: total })]
      : suggestion && render.pieces("search_suggestion", { query: element("strong", {}, suggestion) });
    if (last)
      found.push(element("a", { href: page(total ? query : suggestion), class: "search-all" }, ...last));
    return found;
  }

  /** The hits of an earlier text go, or they would be taken for the answer to this one. */
  function showWaiting(): void {
    status.textContent = render.text("search_searching");
    options = [];
    list.hidden = true;
    hints.replaceChildren(element("p", {}, status.textContent));
    setOpen(true);
  }

  async function update(): Promise<void> {
    const query = input.value;
    const mine = ++ticket;
    if (!query.trim()) return setOpen(false);
    const slow = setTimeout(() => mine === ticket && showWaiting(), SLOW_MS);
    const answer = await searcher
      .search(query, { limit: SHOWN, lang, nearest: true })
      .catch((error) => render.failure(error));
    clearTimeout(slow);
    if (mine !== ticket) return;
    const result = typeof answer === "string" ? undefined : answer;
    status.textContent = typeof answer === "string" ? answer : render.total(answer);
    options = result ? optionsOf(query, result) : [];
    for (const [i, option] of options.entries())
      Object.assign(option, { id: `${id}-${i}`, role: "option", tabIndex: -1 });
    list.replaceChildren(...options);
    list.hidden = !options.length;
    list.dataset.total = String(result?.total ?? "");
    hints.replaceChildren(
      ...(result?.total && !result.setAside ? [] : [element("p", {}, status.textContent)]),
      ...(result ? render.remarks(result) : [render.retry(update)]),
    );
    setOpen(true);
    popup.scrollTop = history.state?.search?.q === query ? history.state.search.scrollTop : 0;
  }

  const cancel = onTyping(
    input,
    () => {
      ticket++;
      select(-1);
    },
    update,
  );
  input.addEventListener("focus", update);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    if (belongsToIME(event)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && popup.hidden) update();
    // The text itself is one more stop in the round.
    else if (step) select(((active + 1 + step + options.length + 1) % (options.length + 1)) - 1);
    else if (event.key === "Enter" && options[active]) options[active]?.click();
    else if (event.key === "Escape" && !popup.hidden) close();
    else return;
    event.preventDefault();
  });
  // A press in the popup must not take the focus, whose loss closes it before the click.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    // box.ts opens the hits again on the way back.
    history.replaceState(
      { search: { q: input.value, form: input.form?.className, scrollTop: popup.scrollTop } },
      "",
    );
    input.blur(); // a hit on this very page only scrolls
  });
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    location.assign(`${root}search/${addressOf({ q: input.value })}`);
  });
  if (document.activeElement === input) update();
}
