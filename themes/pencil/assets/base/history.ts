// What pages with filters share of the browser's history.

/** The select that made the last step, until the reader leaves it. It goes by name, as the search page redraws its selects. */
let choosing = "";

function focusedSelect(): string {
  const focused = document.activeElement;
  return focused instanceof HTMLSelectElement ? focused.id || focused.name : "";
}

for (const type of ["pointerdown", "popstate", "focusin"]) {
  addEventListener(type, () => {
    if (type !== "focusin" || focusedSelect() !== choosing) choosing = "";
  });
}

/** Gives the page a new address. Each arrow key in a select is a change, but Back undoes them all at once. */
export function addStep(url: string | URL): void {
  history[choosing ? "replaceState" : "pushState"](null, "", url);
  choosing = focusedSelect();
}

/** Whether the page came by a reload, Back or Forward, when a reader expects the same place. */
export function isReturn(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" || navigation?.type === "back_forward";
}
