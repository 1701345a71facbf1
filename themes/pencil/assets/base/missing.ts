// A static host has one page for every wrong address. It takes the language that the address begins with.
const sections = [...document.querySelectorAll<HTMLElement>("section[data-root]")];
const own = sections.find(({ dataset }) => `${location.pathname}/`.startsWith(dataset.root ?? ""));
if (own) {
  document.documentElement.lang = own.lang;
  document.title = own.dataset.title ?? "";
  for (const section of sections) section.hidden = section !== own;
  for (const part of [...(own.querySelector("template")?.content.children ?? [])])
    document.querySelector(`body > ${part.localName}`)?.replaceWith(part);
}

export {};
