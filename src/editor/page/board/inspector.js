// The strip below the board while editing: a hint, or the fields of what is selected.

import { fill, find, onPress, showValue } from "../dom.js";
import { worths } from "../model/answers.js";
import { kindOf, labelOn, withJumpChanged, withLabel } from "../model/draft.js";
import { edit } from "../model/history.js";
import { state, update } from "../model/state.js";
import { capitalised, signed } from "../words.js";
import { board } from "./drawing.js";
import { beginJump, changeEnd, removeJump } from "./editing.js";

const from = find("#jump-from", HTMLInputElement);
const to = find("#jump-to", HTMLInputElement);
const label = find("#cell-label", HTMLInputElement);
const pin = find("#jump-pin", HTMLInputElement);

export function listenToInspector() {
  from.addEventListener("change", () => changeEnd(state.selectedJump, "from", from.valueAsNumber));
  to.addEventListener("change", () => changeEnd(state.selectedJump, "to", to.valueAsNumber));
  pin.addEventListener("change", () =>
    edit(withJumpChanged(state.draft, state.selectedJump, { pinned: pin.checked })),
  );
  label.addEventListener("change", () => {
    if (state.selectedCell !== null) edit(withLabel(state.draft, state.selectedCell, label.value));
  });
  // Both buttons vanish when pressed, so they hand the focus to the board.
  onPress(find("#add-here"), () => {
    if (state.selectedCell !== null) beginJump(state.selectedCell);
    update({ pointedCell: null });
    board.focus({ preventScroll: true });
  });
  onPress(find("#remove-jump"), () => {
    removeJump(state.selectedJump);
    board.focus({ preventScroll: true });
  });
}

export function showInspector() {
  const { draft, held, selectedCell, selectedJump, tab } = state;
  const isInspecting = selectedCell !== null && !held;
  find("#hint").hidden = tab === "play" || isInspecting;
  find("#inspector").hidden = tab === "play" || !isInspecting;
  fill(find("#hint"), hint());
  if (!isInspecting) return;

  const jump = draft.jumps[selectedJump];
  for (const part of ["#jump-ends", "#pin-choice", "#remove-jump"]) find(part).hidden = !jump;
  find("#add-here").hidden = Boolean(jump);
  fill(find("#inspected"), jump ? capitalised(kindOf(jump)) : `Cell ${selectedCell}`);
  const worth = jump && worths().get(jump.from);
  find("#jump-worth").hidden = worth === undefined;
  fill(find("#jump-worth"), `${signed(worth)} throws`);
  showValue(label, labelOn(draft, selectedCell));
  showValue(from, jump?.from);
  showValue(to, jump?.to);
  pin.checked = jump?.pinned ?? false;
}

function hint() {
  if (state.held) {
    return state.held.index < 0
      ? "Choose where it leads: up for a ladder, down for a snake."
      : "Choose a new cell for this end.";
  }
  return matchMedia("(pointer: coarse)").matches
    ? "Tap a cell to add or change a snake or ladder."
    : "Drag between two cells to add a snake or ladder. Drag an end to move it, or click for more.";
}
