// A small change takes one line until it is opened. A link to it opens it, and so does printing.
function openTarget(): void {
  document
    .getElementById(location.hash.slice(1))
    ?.closest(".change")
    ?.querySelector(".line")
    ?.setAttribute("open", "");
}

addEventListener("hashchange", openTarget);
openTarget();

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll<HTMLDetailsElement>(".line:not([open])");
  const show = (open: boolean) => {
    for (const line of closed) line.open = open;
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
});

export {};
