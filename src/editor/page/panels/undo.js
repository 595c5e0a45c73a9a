// The buttons and keys for undo and redo.

import { enable, find, isTakenByControl, onPress } from "../dom.js";
import { redo, undo } from "../model/history.js";
import { state } from "../model/state.js";

export function listenToUndo() {
  onPress(find("#undo"), undo);
  onPress(find("#redo"), redo);
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      isTakenByControl(event) ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}

export function showUndo() {
  enable(find("#undo"), state.past.length > 0);
  enable(find("#redo"), state.future.length > 0);
}
