export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text, never markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string>,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children) if (child) node.append(child);
  return node;
}

export function button(text: string, action: string, act: () => unknown): HTMLButtonElement {
  const made = element("button", { type: "button", "data-action": action }, text);
  made.addEventListener("click", act);
  return made;
}

export function find<T extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page's template lacks ${selector}`);
  return found;
}
