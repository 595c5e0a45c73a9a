// The board's name, size and rules.

import { find } from "../dom.js";
import { faults } from "../model/answers.js";
import { edit } from "../model/history.js";
import { state, update } from "../model/state.js";
import { fieldsIn, showFaults, showField, withField } from "./fields.js";

const fields = [...fieldsIn(find("#layout")), ...fieldsIn(find("#rules"))];

export function listenToSettings() {
  for (const field of fields) {
    // The service's messages call a field by this name.
    field
      .closest("label")
      ?.setAttribute("title", String(field.dataset.pointer).slice(1).replace("/", "."));
    field.addEventListener("change", () => {
      // An emptied field that is required gets its value back when it is shown again.
      if (field.validity.valueMissing) update();
      else edit(withField(state.draft, field));
    });
  }
}

export function showSettings() {
  for (const field of fields) {
    showField(field, state.draft);
    showFaults(field, faults());
  }
}
