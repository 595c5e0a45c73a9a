// The table of snakes and ladders, with what each is worth.

import { changeEnd, describeJump, removeJump, selectJump } from "../board/editing.js";
import { bar, enable, fill, find, html, keepRows, onPress, showValue } from "../dom.js";
import { faults, worths } from "../model/answers.js";
import { jumpPointers, kindOf, withJumpChanged, withNewJump } from "../model/draft.js";
import { edit } from "../model/history.js";
import { state } from "../model/state.js";
import { capitalised, figure, signed } from "../words.js";
import { showFaults } from "./fields.js";

/** More rows than this would make the page slow. */
const MAX_ROWS = 500;

export function listenToJumps() {
  const form = find("#new-jump", HTMLFormElement);
  const [from, to] = form.querySelectorAll("input");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    edit(withNewJump(state.draft, { from: from.valueAsNumber, to: to.valueAsNumber }));
    form.reset();
    from.focus();
  });
  onPress(find("#clear-jumps"), () => edit({ ...state.draft, jumps: [] }));
}

export function showJumps() {
  if (state.tab !== "layout") return;
  const { jumps } = state.draft;
  const [pointers, known] = [jumpPointers(state.draft), worths()];
  const greatest = Math.max(...Array.from(known.values(), Math.abs));
  keepRows(find("#jumps"), "tbody", Math.min(jumps.length, MAX_ROWS), newRow).forEach(
    (row, index) => {
      const jump = jumps[index];
      const [from, to, pin] = row.querySelectorAll("input");
      const [kind, , , worthCell, , , faultCell] = row.querySelectorAll("td");
      const worth = known.get(jump.from);
      row.className = kindOf(jump) + (index === state.selectedJump ? " selected" : "");
      row.setAttribute("aria-label", describeJump(jump));
      fill(kind, capitalised(kindOf(jump)));
      showValue(from, jump.from);
      showValue(to, jump.to);
      pin.checked = jump.pinned ?? false;
      fill(worthCell, signed(worth), worth !== undefined && bar(Math.abs(worth / greatest) || 0));
      from.dataset.pointer = pointers[index];
      showFaults(from, faults(), faultCell);
      faultCell.hidden = !faultCell.hasChildNodes();
    },
  );
  fill(
    find("#jumps-words"),
    jumps.length > MAX_ROWS && `These are the first ${MAX_ROWS} of ${figure(jumps.length)}.`,
  );
  enable(find("#clear-jumps"), jumps.length > 0);
}

/** @param {number} index */
function newRow(index) {
  const end = (/** @type {"from" | "to"} */ name) => {
    const field = html("input", { type: "number", "aria-label": capitalised(name) });
    field.addEventListener("change", () => changeEnd(index, name, field.valueAsNumber));
    field.addEventListener("focus", () => selectJump(index));
    return html("td", {}, field);
  };
  const pin = html("input", { type: "checkbox", "aria-label": "Pin" });
  pin.addEventListener("change", () =>
    edit(withJumpChanged(state.draft, index, { pinned: pin.checked })),
  );
  const remove = onPress(
    html("button", { class: "icon danger", "aria-label": "Remove" }, "×"),
    () => removeJump(index),
  );
  const cells = [
    html("td", { class: "kind" }),
    end("from"),
    end("to"),
    html("td", { class: "worth" }),
  ];
  return html(
    "tbody",
    {},
    html("tr", {}, ...cells, html("td", {}, pin), html("td", {}, remove)),
    html("tr", {}, html("td", { colspan: 6 })),
  );
}
