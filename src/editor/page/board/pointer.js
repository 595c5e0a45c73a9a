// Editing by mouse, pen and touch: a click selects, and a drag draws a jump or moves one of its ends.

import { NOTHING_SELECTED } from "../model/history.js";
import { state, update } from "../model/state.js";
import { board, cellUnder, jumpKey } from "./drawing.js";
import { jumpOn, pickUp, putDown, selectCell, selectJump } from "./editing.js";

/** @type {{ cell: number | null, jump: number, mayDrag: boolean } | null} */
let press = null;

export function listenToPointer() {
  board.addEventListener("pointerdown", onDown);
  board.addEventListener("pointermove", onMove);
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointerleave", () => point(null));
  board.addEventListener("pointercancel", () => {
    if (press?.mayDrag) putDown(null);
    press = null;
  });
  // Only a touch event can stop the page from scrolling.
  board.addEventListener("touchmove", (event) => press?.mayDrag && event.preventDefault(), {
    passive: false,
  });
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (state.tab === "play" || event.button !== 0 || !event.isPrimary) return;
  // A tap moves the focus too late: a label must be saved while its own cell is still selected.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const cell = cellUnder(event);
  // A finger drags only what is selected. Elsewhere it scrolls the page.
  const isSelected =
    cell === state.selectedCell || cell === state.draft.jumps[state.selectedJump]?.to;
  press = {
    cell,
    jump: jumpUnder(event),
    mayDrag: cell !== null && (event.pointerType !== "touch" || isSelected),
  };
  board.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (state.tab === "play" || !event.isPrimary) return;
  const cell = cellUnder(event);
  if (press?.mayDrag && press.cell !== null && cell !== press.cell && !state.held) {
    pickUp(press.cell);
    press.cell = null; // If Escape lets go, the next move does not pick it up again.
  }
  board.classList.toggle("can-move", jumpOn(cell) >= 0);
  point(cell);
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (!press || !event.isPrimary) return;
  const { cell, jump } = press;
  press = null;
  if (state.held) putDown(cellUnder(event));
  else if (cell !== null && jumpOn(cell) >= 0) selectCell(cell);
  // A second click on a jump reaches the cell beneath it.
  else if (jump >= 0 && jump !== state.selectedJump) selectJump(jump);
  else if (cell !== null) selectCell(cell);
  else update(NOTHING_SELECTED);
}

/** @param {number | null} cell */
function point(cell) {
  if (cell !== state.pointedCell) update({ pointedCell: cell });
}

/** @param {Event} event */
function jumpUnder({ target }) {
  const drawn = target instanceof Element && target.closest("[data-from]");
  return drawn instanceof SVGElement
    ? state.draft.jumps.map(jumpKey).indexOf(jumpKey(drawn.dataset))
    : -1;
}
