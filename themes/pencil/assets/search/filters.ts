// The filters' controls. They hold no state: they show what the query says, and rewrite it.
import { compareRelease, type Facet, parse, pieces } from "index/parse";
import type { Counts } from "index/searcher";
import { element } from "../base/dom";
import { formatCount, type Renderer } from "./render";

export type Labels = Partial<Record<Facet, Record<string, string>>>;

export const label = (labels: Labels, facet: Facet, value: string): string =>
  Object.hasOwn(labels[facet] ?? {}, value) ? (labels[facet]?.[value] ?? value) : value;

const chosen = (query: string, facet: Facet): string[] =>
  parse(query).flatMap((unit) => (unit.facet === facet && !unit.exclude ? unit.values : []));

function rewrite(query: string, facet: Facet, values: string[]): string {
  const kept = pieces(query)
    .filter((piece) => !chosen(piece, facet).length)
    .map((piece) => piece.replace(/^-?"[^"]*$/, '$&"')); // an open quotation would swallow the filter
  return [...kept, ...(values.length ? [`${facet}:${values}`] : [])].join(" ");
}

function seriesOptions(project: string, releases: Map<string, number>): HTMLOptionElement[] {
  const series = new Map<string, number>();
  for (const [release, n] of releases) {
    const name = release.split(".", 2).join(".");
    series.set(name, (series.get(name) ?? 0) + n);
  }
  return [...series]
    .sort(([a], [b]) => compareRelease(b, a))
    .map(([name, n]) => {
      const option = new Option(`${name} (${n})`, name);
      option.dataset.project = project;
      return option;
    });
}

export function filterControls(
  query: string,
  counts: Counts,
  labels: Labels,
  render: Renderer,
  go: (edit: (query: string) => string) => void,
): HTMLElement[] {
  const group = (legend: string, controls: HTMLElement[]) =>
    controls.length ? [element("fieldset", {}, element("legend", {}, render.text(legend)), ...controls)] : [];

  function checkboxes(facet: Facet): HTMLElement[] {
    const on = chosen(query, facet);
    const count = (value: string) => counts[facet].get(value) ?? 0;
    return [...new Set([...counts[facet].keys(), ...on])]
      .sort((a, b) => count(b) - count(a))
      .map((value) => {
        const box = element("input", { type: "checkbox", id: `filter-${facet}-${value}` });
        box.checked = on.includes(value);
        box.addEventListener("change", () =>
          go((now) => {
            const others = chosen(now, facet).filter((other) => other !== value);
            return rewrite(now, facet, box.checked ? [...others, value] : others);
          }),
        );
        const number = element("span", { class: "count" }, formatCount(count(value)));
        return element("label", {}, box, label(labels, facet, value), " ", number);
      });
  }

  // A release belongs to its project, so choosing one chooses the project too.
  function range(): HTMLElement[] {
    const [from = "", to = from] = chosen(query, "release")[0]?.split("..") ?? [];
    const projects = [...counts.releasesOf].filter(([, releases]) => releases.size);
    if (!projects.length && !from && !to) return [];
    const selects = [from, to].map((bound, i) => {
      const groups = projects.map(([project, releases]) =>
        element(
          "optgroup",
          { label: label(labels, "project", project) },
          ...seriesOptions(project, releases),
        ),
      );
      const select = element(
        "select",
        { id: `filter-release-${i}` },
        new Option(render.text("search_any"), ""),
        ...groups,
      );
      if (bound && (projects.length > 1 || ![...select.options].some(({ value }) => value === bound)))
        select.add(new Option(bound, bound), 1);
      select.value = bound;
      select.addEventListener("change", () => {
        const bounds = selects.map(({ value }) => value);
        if (bounds[0] && compareRelease(bounds[0], bounds[1] ?? "") > 0) bounds.reverse();
        const project = counts.releasesOf.size > 1 && select.selectedOptions[0]?.dataset.project;
        go((now) =>
          rewrite(
            project ? rewrite(now, "project", [project]) : now,
            "release",
            bounds.some(Boolean) ? [bounds.join("..")] : [],
          ),
        );
      });
      return select;
    });
    return selects.map((select, i) =>
      element("label", {}, render.text(i ? "search_to" : "search_from"), select),
    );
  }

  const isFilter = (piece: string) => parse(piece)[0]?.facet;
  const clear = element("button", { type: "button", id: "filter-clear" }, render.text("search_clear"));
  clear.addEventListener("click", () =>
    go((now) =>
      pieces(now)
        .filter((piece) => !isFilter(piece))
        .join(" "),
    ),
  );
  return [
    ...(pieces(query).some(isFilter) ? [clear] : []),
    ...group("search_only", [...checkboxes("is"), ...checkboxes("has")]),
    ...group("search_project", checkboxes("project")),
    ...group("search_release", range()),
    ...group("filter_kind", checkboxes("kind")),
    ...group("filter_sig", checkboxes("sig")),
  ];
}
