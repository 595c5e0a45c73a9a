// The list of the labels on cells.

import { fill, find, html, keepRows, showValue } from "../dom.js";
import { faults } from "../model/answers.js";
import { withLabel } from "../model/draft.js";
import { edit } from "../model/history.js";
import { state } from "../model/state.js";
import { showFaults } from "./fields.js";

export function showLabels() {
  if (state.tab !== "layout") return;
  const { labels } = state.draft;
  keepRows(find("#labels"), "li", labels.length, newRow).forEach((row, index) => {
    const field = find("input", HTMLInputElement, row);
    fill(find("label", HTMLLabelElement, row), `Cell ${labels[index].cell}`);
    showValue(field, labels[index].text);
    showFaults(field, faults());
  });
}

/** @param {number} index */
function newRow(index) {
  const id = `label-${index}`;
  const field = html("input", { id, "data-pointer": `/labels/${index}`, autocomplete: "off" });
  field.addEventListener("change", () =>
    edit(withLabel(state.draft, state.draft.labels[index].cell, field.value)),
  );
  return html("li", {}, html("label", { for: id }), field);
}
