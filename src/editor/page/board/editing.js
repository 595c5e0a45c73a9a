// What can be done on the board. The pointer, the keys and the inspector all come down to these.

import { kindOf, withJumpChanged, withNewJump, withoutJump } from "../model/draft.js";
import { edit } from "../model/history.js";
import { state, update } from "../model/state.js";

/**
 * The place in the draft of a jump with an end on `cell`, or -1. The selected jump comes first,
 * and a start before an end.
 * @param {number | null} cell
 */
export function jumpOn(cell) {
  const { jumps } = state.draft;
  const selected = jumps[state.selectedJump];
  if (selected?.from === cell || selected?.to === cell) return state.selectedJump;
  const starting = jumps.findIndex(({ from }) => from === cell);
  return starting >= 0 ? starting : jumps.findIndex(({ to }) => to === cell);
}

/**
 * Selects a cell, with the jump that starts on it.
 * @param {number} cell
 */
export function selectCell(cell) {
  update({
    selectedCell: cell,
    selectedJump: state.draft.jumps.findIndex(({ from }) => from === cell),
  });
}

/** @param {number} index */
export function selectJump(index) {
  update({ selectedCell: state.draft.jumps[index].from, selectedJump: index });
}

/**
 * Picks up the end of a jump that is on `cell`, or else begins a new jump there.
 * @param {number} cell
 */
export function pickUp(cell) {
  const index = jumpOn(cell);
  if (index < 0) return beginJump(cell);
  const { from, to } = state.draft.jumps[index];
  selectJump(index);
  update({
    held: from === cell ? { index, end: "from", anchor: to } : { index, end: "to", anchor: from },
  });
}

/** @param {number} cell */
export function beginJump(cell) {
  update({ selectedCell: cell, selectedJump: -1, held: { index: -1, end: "to", anchor: cell } });
}

/** @param {number | null} cell Off the board, or on the jump's other end, nothing changes. */
export function putDown(cell) {
  const { held, draft } = state;
  update({ held: null });
  if (!held || cell === null || cell === held.anchor) return;
  if (held.index < 0) {
    edit(withNewJump(draft, { from: held.anchor, to: cell }));
    selectJump(draft.jumps.length);
  } else {
    edit(withJumpChanged(draft, held.index, { [held.end]: cell }));
    selectJump(held.index);
  }
}

/**
 * @param {number} index
 * @param {"from" | "to"} end
 * @param {number} cell NaN, from an empty field, changes nothing.
 */
export function changeEnd(index, end, cell) {
  if (!Number.isNaN(cell)) edit(withJumpChanged(state.draft, index, { [end]: cell }));
  selectJump(index);
}

/** @param {number} index Nothing happens for -1. */
export function removeJump(index) {
  if (index >= 0) edit(withoutJump(state.draft, index));
}

/** @param {import("../model/draft.js").Jump} jump */
export function describeJump(jump) {
  return `${kindOf(jump)} from ${jump.from} to ${jump.to}`;
}
