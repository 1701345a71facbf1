/** Long enough to skip the fetches for letters in mid-word, and too short to be felt. */
const PAUSE_MS = 70;
/** An answer that takes longer is announced. */
export const SLOW_MS = 400;

/**
 * Calls changed at once and settled after a pause, whenever the text changes, except in the middle of
 * an IME's composition. It returns a function that cancels a pending call.
 */
export function onTyping(input: HTMLInputElement, changed: () => void, settled: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let composing = false;
  const cancel = () => clearTimeout(timer);
  const typed = () => {
    cancel();
    changed();
    timer = setTimeout(settled, PAUSE_MS);
  };
  input.addEventListener("compositionstart", () => {
    composing = true;
    cancel();
  });
  input.addEventListener("compositionend", () => {
    composing = false;
    typed();
  });
  input.addEventListener("input", (event) => {
    if (!composing && !(event as InputEvent).isComposing) typed();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && belongsToIME(event)) event.preventDefault();
  });
  return cancel;
}

/** Safari ends the composition before it sends the Enter that confirms it, and tells only by this code. */
export const belongsToIME = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
