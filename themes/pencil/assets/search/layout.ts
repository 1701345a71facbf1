/** A slow request must not keep the page blank for longer. */
const MAX_HOLD_MS = 60;

/**
 * The first layout loads fonts, and no script runs for those 25 ms or so. Holding it until a search has sent
 * its requests lets it happen while they are on their way. A page that is already showing is left alone.
 */
export async function holdFirstLayout(until: Promise<void>): Promise<void> {
  if (performance.getEntriesByType("paint").length) return;
  const { style } = document.body;
  style.display = "none";
  await Promise.race([until, new Promise((resolve) => setTimeout(resolve, MAX_HOLD_MS))]);
  style.display = "";
}
