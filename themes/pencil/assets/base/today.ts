// A build never reads the clock, so the browser says which dates have passed.

const now = new Date();

/** The reader's date, as YYYY-MM-DD. */
export const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export function markDates(): void {
  for (const notice of document.querySelectorAll<HTMLElement>("[data-stale-after]"))
    notice.hidden = today <= (notice.dataset.staleAfter ?? "");
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-past]")) {
    const past = time.dateTime < today;
    time.classList.add(past ? "is-past" : "is-future");
    time.textContent = (past ? time.dataset.past : time.dataset.future) ?? "";
  }
}
