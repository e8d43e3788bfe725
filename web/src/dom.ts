// Builds elements. Text only ever becomes a text node, and never markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(text: string, act: () => void, attributes: Attributes = {}): HTMLElement {
  const made = html("button", { type: "button", ...attributes }, text);
  made.onclick = act;
  return made;
}

/** A disabled button would drop the keyboard's focus. */
export function enable(id: string, isEnabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

export function onPress(id: string, act: () => void): void {
  byId(id).onclick = () => byId(id).getAttribute("aria-disabled") === "true" || act();
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function table(text: string): HTMLElement {
  // It may scroll, and so must be within the keyboard's reach.
  return html("pre", { tabindex: 0 }, text);
}

/** No line breaks at the dash of a move. */
export function sentences(text: string): HTMLElement {
  const parts = text.split(/(\w{1,9}(?:[->]+\w{1,9}){1,5})/);
  const whole = (part: string) => html("span", { class: "whole" }, part);
  return html("p", {}, ...parts.map((part, index) => (index % 2 ? whole(part) : part)));
}

/** The library's text: indented lines are tables, and the others are sentences. */
export function prose(text: string): HTMLElement[] {
  const blocks = text.match(/(?:^ {2}.*\n?)+|(?:^(?! {2}).+\n?)+/gm) ?? [];
  return blocks.map((block) =>
    block.startsWith("  ") ? table(block.replace(/^ {2}/gm, "")) : sentences(block.trim()),
  );
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
