// Finds and builds elements. Text only ever becomes text nodes, so no name or label can be markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * The first match, which must exist and be of the given type.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces the children unless they are alike, so that the focus stays and a screen reader does
 * not repeat itself.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const wanted = [...build(document.createElement("div"), {}, children).childNodes];
  const present = parent.childNodes;
  if (wanted.length !== present.length || wanted.some((node, i) => !node.isEqualNode(present[i]))) {
    parent.replaceChildren(...wanted);
  }
}

/**
 * Adds or removes rows until there are `count`. The others stay, with whatever is being typed.
 * @param {Element} parent
 * @param {string} tag
 * @param {number} count
 * @param {(index: number) => HTMLElement} newRow
 */
export function keepRows(parent, tag, count, newRow) {
  const rows = [...parent.querySelectorAll(`:scope > ${tag}`)];
  for (const row of rows.splice(count)) row.remove();
  while (rows.length < count) rows.push(parent.appendChild(newRow(rows.length)));
  return rows;
}

/** @type {WeakMap<Element, string>} */
const shownValues = new WeakMap();

/**
 * Shows a value in a field. What is being typed there stays, unless the value has changed.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {unknown} value
 */
export function showValue(field, value) {
  const text = String(value ?? "");
  if (field !== document.activeElement || shownValues.get(field) !== text) field.value = text;
  shownValues.set(field, text);
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {Element} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @template {HTMLElement} T
 * @param {T} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
  return button;
}

/**
 * Whether an event belongs to a field that takes text, or to a dialog, and not to the page.
 * @param {Event} event
 */
export function isTakenByControl({ target }) {
  const controls = 'textarea, input:not([type="checkbox"]), dialog';
  return target instanceof Element && target.closest(controls) !== null;
}

/**
 * A bar that is filled to a share from 0 to 1.
 * @param {number} share
 */
export function bar(share) {
  const element = html("span", { class: "bar" });
  element.style.setProperty("--share", share.toFixed(4));
  return element;
}
