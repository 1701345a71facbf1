// What a tab remembers of the planner across a reload or a change of language. It is never a file's name or text.

export interface Visit {
  address?: string;
  scroll?: number;
  opened?: string[];
  hadFiles?: boolean;
}

/** Returns the last visit, and keeps this one when the page is left. */
export function swapVisits(key: string, describe: () => Visit): Visit {
  try {
    const last: Visit | null = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(describe())));
    return last ?? {};
  } catch {
    return {}; // storage is off
  }
}
