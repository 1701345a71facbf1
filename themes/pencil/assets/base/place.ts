// Where a reader is on a page, in terms that hold for the same page in another language.

/** A place as a fragment: the landmark's name, which of that name it is, its top, the share of it that is passed, and whether it is open. */
const FRAGMENT = /^#at-(.+)~(\d+)~(-?\d+)~([\d.]+)~([01])$/;

const LANDMARKS =
  "main, main :is([data-change], [data-section], section, details[id], h2, h3, tr, .intro, .plan-row, .plan-fact)";

const landmarks = () => [...document.querySelectorAll<HTMLElement>(LANDMARKS)];
const nameOf = (element: HTMLElement) =>
  element.dataset.change ?? element.dataset.section ?? (element.id || element.localName);
const named = (name: string) => landmarks().filter((element) => nameOf(element) === name);
const topOf = (element: Element) => element.getBoundingClientRect().top;
const foldOf = (element: Element) =>
  element instanceof HTMLDetailsElement ? element : element.querySelector("details");

/** The distance from a landmark to the next one below it, or to the end of the text. */
function extentOf(element: HTMLElement): number {
  const all = landmarks();
  const top = topOf(element);
  const next = all.slice(all.indexOf(element)).find((other) => other.checkVisibility() && topOf(other) > top);
  return (next ? topOf(next) : (all[0]?.getBoundingClientRect().bottom ?? top)) - top;
}

/** Whether the reader is still where the address's fragment led, which may be as far as the page scrolls. */
function isAtTarget(): boolean {
  const target = document.querySelector(":target");
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  return target !== null && topOf(target) >= 0 && (topOf(target) < 80 || atEnd);
}

/** The reader's place, as a fragment. */
export function place(): string {
  if (scrollY === 0) return document.querySelector(":target") ? location.hash : "";
  if (isAtTarget()) return location.hash;
  const visible = landmarks().filter((element) => element.checkVisibility());
  // What begins near the top keeps its height on the screen. Within a long passage, the share that is passed is kept.
  const beginning = visible.filter((element) => topOf(element) > -2 && topOf(element) < innerHeight / 3);
  const start = beginning.find((element) => element.dataset.change) ?? beginning[0];
  const mark = start ?? visible.findLast((element) => topOf(element) < 0);
  if (!mark) return "";
  const [top, share] = start ? [Math.round(topOf(mark)), 0] : [0, -topOf(mark) / extentOf(mark)];
  const name = nameOf(mark);
  const parts = [name, named(name).indexOf(mark), top, share.toFixed(3), Number(!!foldOf(mark)?.open)];
  return `#at-${parts.join("~")}`;
}

/** Goes to the place in the address, and stays there while scripts draw or filter the page, until the reader moves. */
export function returnToPlace(): void {
  const [, name, nth, top, share, open] = FRAGMENT.exec(location.hash) ?? [];
  if (!name) return;
  const find = () => named(name)[Number(nth)];
  const observer = new ResizeObserver(() => {
    const mark = find();
    if (mark) scrollBy(0, topOf(mark) - Number(top) + Number(share) * extentOf(mark));
  });
  const unfold = () => {
    const mark = find();
    if (!mark) return;
    drawn.disconnect();
    for (let around = mark.parentElement; around && !mark.checkVisibility(); around = around.parentElement)
      if (around instanceof HTMLDetailsElement) around.open = true;
    if (open === "1") foldOf(mark)?.setAttribute("open", "");
    observer.observe(document.body);
  };
  const drawn = new MutationObserver(unfold);
  drawn.observe(document.body, { childList: true, subtree: true });
  unfold();
  for (const type of ["wheel", "pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => {
      drawn.disconnect();
      observer.disconnect();
    });
  // The page's own scripts have seen by then that the address names a place. What stays is fit to share.
  addEventListener("load", () => {
    const url = new URL(location.href);
    url.hash = (find()?.dataset.change && find()?.id) ?? "";
    history.replaceState(history.state, "", url);
  });
}
