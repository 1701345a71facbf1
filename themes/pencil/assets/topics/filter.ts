// Narrows an index of topics, or a kind's fields, by words, group, facet and release.
// The filters combine with AND and live in the URL.
import { metricNames } from "index/plan";

const fold = (text: string) => text.normalize("NFKC").toLowerCase();

const isAfter = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true }) > 0;

/** Marks a field's row with how it stands in a release, and returns whether the release has the field. */
function showPhase(row: HTMLTableRowElement, release: string, labels: DOMStringMap): boolean {
  for (const badge of row.querySelectorAll(".phase")) badge.remove();
  if (!release) return true;
  const phases = (row.dataset.phases ?? "").split(" ").map((phase) => phase.split(":"));
  const [, ...states] = phases.filter(([from = ""]) => !isAfter(from, release)).pop() ?? ["", "absent"];
  for (const state of states) {
    const label = labels[state];
    if (!label) continue;
    const badge = Object.assign(document.createElement("span"), { className: `badge phase phase-${state}` });
    badge.append(label.replace("{release}", release));
    row.cells[0]?.append(badge);
  }
  return states[0] !== "absent";
}

function start(form: HTMLFormElement): void {
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select")];
  const chosen = (selector: string) => fields.find((field) => field.matches(selector))?.value ?? "";
  const groups = [...document.querySelectorAll<HTMLElement>("[data-group]")].map((section) => ({
    section,
    rows: [...section.querySelectorAll<HTMLTableRowElement>("tbody tr")].map((row) => ({
      row,
      text: fold([row.dataset.also, ...[...row.cells].map((cell) => cell.textContent)].join(" ")),
    })),
  }));
  const total = groups.reduce((sum, group) => sum + group.rows.length, 0);

  function apply(): void {
    // A histogram is listed by its own name, and queried by that of a series such as its _bucket.
    const words = fold(chosen("input"))
      .split(/\s+/)
      .map((word) => metricNames(word)[0]);
    const group = chosen("[data-by=group]");
    const facet = chosen("[data-by=facet]");
    const release = chosen("[data-by=phase]");
    let shown = 0;
    for (const { section, rows } of groups) {
      const before = shown;
      for (const { row, text } of rows) {
        const fits = (!group || section.dataset.group === group) && (!facet || row.dataset.facet === facet);
        const exists = showPhase(row, release, form.dataset);
        row.hidden = !fits || !exists || !words.every((forms) => forms.some((word) => text.includes(word)));
        if (!row.hidden) shown++;
      }
      section.hidden = shown === before;
    }
    const filtering = fields.some((field) => field.value);
    const status = (shown ? form.dataset.count : form.dataset.none) ?? "";
    const text = status.replace("{n}", String(shown)).replace("{total}", String(total));
    form.querySelector("output")?.replaceChildren(filtering ? text : "");
    form.querySelector("button")?.toggleAttribute("hidden", !filtering);
  }

  function remember(): void {
    const url = new URL(location.href);
    for (const field of fields) {
      if (field.value) url.searchParams.set(field.name, field.value);
      else url.searchParams.delete(field.name);
    }
    apply();
    history.replaceState(null, "", url);
  }

  form.addEventListener("input", remember);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => {
    for (const field of fields) field.value = "";
    remember();
    fields[0]?.focus();
  });
  const query = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = query.get(field.name) ?? "";
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.value = "";
  }
  apply();
  // A link to a row or to a filtered view leads into the folded table.
  const details = form.closest("details");
  const target = document.getElementById(location.hash.slice(1));
  const isLinked = target?.id === "fields" || details?.contains(target);
  if (details && (isLinked || fields.some((field) => field.value))) {
    details.open = true;
    (target ?? form).scrollIntoView();
  }
}

const form = document.querySelector<HTMLFormElement>("form[data-topic-filter]");
if (form) start(form);
