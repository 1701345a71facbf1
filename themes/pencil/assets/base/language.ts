// The language switch stays within reach, and leads to the same query and the same place.
import { place, returnToPlace } from "./place";

const switches = document.querySelectorAll<HTMLAnchorElement>("a[data-switch-language]");

// Pages change their query without an event, so the links are brought up to date whenever one is about to be used.
function leadTo(hash: string): void {
  for (const link of switches) {
    link.search = location.search;
    link.hash = hash;
  }
}

const keepPlace = () => leadTo(place());

leadTo(location.hash); // measuring a place would hold up other scripts for a layout
addEventListener("hashchange", keepPlace);
for (const link of switches) {
  for (const event of ["pointerenter", "focus", "click", "contextmenu"])
    link.addEventListener(event, keepPlace);
}

returnToPlace();

const masthead = document.querySelector(".masthead");
if (masthead) {
  new IntersectionObserver((entries) =>
    masthead.classList.toggle("is-passed", !entries.at(-1)?.isIntersecting),
  ).observe(masthead);
}
