// What every page loads of search: the shortcuts, and a way to fetch the rest on first use.
import { fetchText, inTime } from "../base/fetch";
import type * as Popup from "./popup";
import { SLOW_MS } from "./typing";

addEventListener("keydown", (event) => {
  const typing = (event.target as Element).closest?.(
    "input:not([type=checkbox]), textarea, [contenteditable]",
  );
  const modified = event.ctrlKey || event.metaKey;
  const wanted = modified ? event.key.toLowerCase() === "k" && !event.shiftKey : event.key === "/" && !typing;
  const input = document.querySelector<HTMLInputElement>("#search-input, .search-box input");
  if (!wanted || event.altKey || event.isComposing || !input) return;
  event.preventDefault();
  input.focus();
  input.select();
});

const config = document.querySelector<HTMLElement>(".search-box")?.dataset;
let attempts = 0;

function enhanceOnUse(
  input: HTMLInputElement,
  { index = "", root = "", popup, strings = "", failed = "", retry = "", waiting = "" }: DOMStringMap,
) {
  let started = false;
  // It says that the popup is on its way, or why it is not.
  const notice = Object.assign(document.createElement("p"), { className: "search-popup", role: "alert" });
  const start = async () => {
    if (started) return;
    started = true;
    const manifest = fetch(`${index}index.json`);
    manifest.catch(() => {}); // the searcher asks again
    notice.replaceChildren(waiting);
    const slow = setInterval(
      () => document.activeElement === input && input.value && !notice.isConnected && input.after(notice),
      SLOW_MS,
    );
    try {
      const [module, texts] = await Promise.all([
        // A browser remembers that an address failed to import.
        inTime(import(`${popup}${attempts ? `?${attempts}` : ""}`) as Promise<typeof Popup>),
        fetchText(strings).then(JSON.parse),
      ]);
      notice.remove();
      module.attach(input, { index, root, manifest, strings: texts });
    } catch {
      // The form still leads to the search page, which a new deployment has brought up to date.
      attempts++;
      started = false;
      notice.replaceChildren(
        failed,
        " ",
        Object.assign(document.createElement("button"), {
          type: "button",
          textContent: retry,
          onclick: start,
        }),
      );
      if (document.activeElement === input) input.after(notice);
    } finally {
      clearInterval(slow);
    }
  };
  input.addEventListener("focus", start);
  input.addEventListener("input", start);
  input.addEventListener("blur", () => notice.remove());
  notice.addEventListener("mousedown", (event) => event.preventDefault()); // a lost focus would remove it
  if (document.activeElement === input) start();

  const reopen = () => {
    const left = history.state?.search;
    if (!left || left.form !== input.form?.className) return;
    input.value = left.q;
    input.focus({ preventScroll: true });
    input.dispatchEvent(new Event("input"));
  };
  addEventListener("pageshow", reopen);
  addEventListener("popstate", () => setTimeout(reopen)); // after the browser has moved the focus for the fragment
}

if (config) {
  for (const input of document.querySelectorAll<HTMLInputElement>(".search-box input, .search-form input")) {
    enhanceOnUse(input, config);
  }
}
