// Fields that stand for a place in a request, which their `data-pointer` names as a JSON Pointer.
// The service's faults use the same pointers, so each fault finds its field.

import { fill, html, showValue } from "../dom.js";
import { faultsAt } from "../service/client.js";
/** @import { Fault } from "../../wire.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

/** @param {ParentNode} panel */
export function fieldsIn(panel) {
  return [.../** @type {NodeListOf<Field>} */ (panel.querySelectorAll(".fields [data-pointer]"))];
}

/**
 * A copy of `object` with the field's value in its place.
 * @template {object} T
 * @param {T} object
 * @param {Field} field
 * @returns {T}
 */
export function withField(object, field) {
  /** @type {(parent: any, path: string[]) => any} */
  const put = (parent, [key, ...rest]) => ({
    ...parent,
    [key]: rest.length ? put(parent?.[key], rest) : read(field),
  });
  return put(object, pathOf(field));
}

/**
 * @param {Field} field
 * @param {object} object
 */
export function showField(field, object) {
  const value = pathOf(field).reduce((/** @type {any} */ parent, key) => parent?.[key], object);
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    field.checked = value === true;
  else showValue(field, Array.isArray(value) ? value.join(", ") : value);
}

/** @param {Field} field */
function pathOf(field) {
  return String(field.dataset.pointer).split("/").slice(1);
}

/**
 * An empty field is undefined, which leaves it to the service's default.
 * @param {Field} field
 */
function read(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    return field.checked || undefined;
  if (field.value.trim() === "") return undefined;
  if (field.type === "number") return Number(field.value);
  if (!("list" in field.dataset)) return field.value;
  // A word that is no number is sent as it is, for the service to explain.
  return field.value
    .match(/[^\s,]+/g)
    ?.map((word) => (Number.isFinite(Number(word)) ? Number(word) : word));
}

/**
 * Marks a field, and says below it what is wrong.
 * @param {HTMLElement} field
 * @param {Fault[]} faults Those of the whole request.
 * @param {Element | null} holder Where the words go.
 */
export function showFaults(field, faults, holder = field.parentElement) {
  const details = faultsAt(faults, field.dataset.pointer).map((fault) => fault.detail);
  field.setAttribute("aria-invalid", String(details.length > 0));
  const words = holder?.querySelector(".fault");
  if (details.length === 0) words?.remove();
  else if (holder)
    fill(words ?? holder.appendChild(html("span", { class: "fault" })), details.join(" "));
}
