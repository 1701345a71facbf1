// Narrows a release or guide page. The filters combine with AND and live in the URL.
// `home` and `section` count as the page's chips and contents do; `sig` and `kind` go by upstream's labels.
import { addStep, isReturn } from "../base/history";

const names = ["home", "section", "sig", "kind", "notes"] as const;
type Filters = Record<(typeof names)[number], string>;

const NO = ["", "0", "false", "no", "off"];

/** A value as its ID would be written: "SIG API Machinery" is api-machinery. */
const asID = (typed: string): string =>
  typed
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_/]+/g, "-")
    .replace(/^(sig|kind)-/, "");

function filtersInURL(): Filters {
  const query = new URLSearchParams(location.search);
  const filters = Object.fromEntries(names.map((name) => [name, asID(query.get(name) ?? "")])) as Filters;
  return { ...filters, notes: NO.includes(filters.notes) ? "" : "1" };
}

const isFiltering = (filters: Filters): boolean => Object.values(filters).some(Boolean);

const changesIn = (scope: ParentNode) => [...scope.querySelectorAll<HTMLElement>("[data-change]")];

const entries = [...document.querySelectorAll("section.changes")].flatMap((section) =>
  changesIn(section).map((change) => {
    const { homes = "", sigs = "", kinds = "" } = change.dataset;
    const values: Record<keyof Filters, string[]> = {
      home: homes.split(" "),
      section: [section.id],
      sig: sigs.split(" "),
      kind: kinds.split(" "),
      notes: change.querySelector(".note") ? ["1"] : [],
    };
    return { change, values };
  }),
);
type Entry = (typeof entries)[number];

const matches = ({ values }: Entry, filters: Filters): boolean =>
  names.every((name) => !filters[name] || values[name].includes(filters[name]));

/** The other SIGs' changes at the end of a guide are not in the page's count, so they are counted only when chosen. */
function counted({ section }: Filters): Entry[] {
  return entries.filter(({ values }) => values.section.includes("labelled") === (section === "labelled"));
}

/** Each choice counts what it would leave, given the other filters. */
function showInForm(form: HTMLFormElement, filters: Filters): void {
  const count = (choice: Partial<Filters>) => {
    const chosen = { ...filters, ...choice };
    return counted(chosen).filter((entry) => matches(entry, chosen)).length;
  };
  for (const select of form.querySelectorAll("select")) {
    const value = filters[select.name as keyof Filters];
    select.value = value;
    if (value) select.parentElement?.removeAttribute("hidden");
    for (const option of [...select.options].slice(1)) {
      option.dataset.title ??= option.text;
      option.text = `${option.dataset.title} (${count({ [select.name]: option.value })})`;
    }
  }
  for (const box of form.querySelectorAll("input")) box.checked = filters.notes !== "";
  form.querySelector("[data-notes-count]")?.replaceChildren(String(count({ notes: "1" })));

  const anyShown = entries.some(({ change }) => !change.hidden);
  const text = ((anyShown ? form.dataset.count : form.dataset.none) ?? "")
    .replace("{n}", String(count({})))
    .replace("{total}", String(counted(filters).length));
  form.querySelector("output")?.replaceChildren(isFiltering(filters) ? text : "");
  form.querySelector("button")?.toggleAttribute("hidden", !isFiltering(filters));
}

function apply(form: HTMLFormElement): void {
  const filters = filtersInURL();
  for (const entry of entries) entry.change.hidden = !matches(entry, filters);
  for (const part of document.querySelectorAll<HTMLElement>("section.changes, .feature")) {
    const visible = changesIn(part).filter((change) => !change.hidden).length;
    part.hidden = isFiltering(filters) && visible === 0;
    const entry = part.id ? document.querySelector(`.contents a[href="#${part.id}"]`) : null;
    entry?.parentElement?.toggleAttribute("hidden", part.hidden);
    for (const count of [
      entry?.querySelector(".count"),
      part.querySelector(":scope > details > summary .count"),
    ])
      count?.replaceChildren(String(visible));
  }
  unfold(document.getElementById(filters.section));
  showInForm(form, filters);
}

/** Opens the folded section that holds an element, and reports whether it was closed. */
function unfold(element: Element | null): boolean {
  const fold = element?.closest("[data-folded]")?.querySelector("details");
  return fold?.open === false && fold.toggleAttribute("open");
}

function addressOf(values: FormData, hash: string): URL {
  const url = new URL(location.href);
  for (const name of names) {
    const value = values.get(name);
    if (typeof value === "string" && value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.hash = hash;
  return url;
}

// A link to a change must show it, whatever the filters say and however it is folded.
function revealTarget(form: HTMLFormElement | null): void {
  const target = document.getElementById(location.hash.slice(1));
  const filteredOut = form && target?.closest("[hidden]");
  if (filteredOut) {
    history.replaceState(null, "", addressOf(new FormData(), location.hash));
    apply(form);
  }
  if (unfold(target) || filteredOut) target?.scrollIntoView();
}

const form = document.querySelector<HTMLFormElement>("form[data-filters]");
if (form) {
  const choose = (values: FormData) => {
    addStep(addressOf(values, ""));
    apply(form);
  };
  form.addEventListener("change", () => choose(new FormData(form)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    choose(new FormData());
    form.querySelector<HTMLElement>("label:not([hidden]) > :is(select, input)")?.focus();
  });
  addEventListener("popstate", () => apply(form));
  apply(form);
  // Whoever follows a link with filters came for the list. After Back or a reload, the browser restores the place.
  if (isFiltering(filtersInURL()) && !location.hash && !isReturn()) form.scrollIntoView();
}
addEventListener("hashchange", () => revealTarget(form));
revealTarget(form);
