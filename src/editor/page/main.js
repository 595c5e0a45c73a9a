// Starts the editor. An event updates the state, the state decides what the service is asked, and
// each part of the page shows the state and the answers.
//
// Each folder imports only from those above it in this list, which ESLint checks.
// - service: sends requests, drops overtaken answers, and asks again after an outage.
// - draft: the board that is being edited, and how a request, a file and a link write it.
// - messages: figures, faults and throws as people read them.
// - model: the state, the edits, the game, what is stored, and which questions they raise.
// - controls: fields, notices and questions that several parts of the page use.
// - board, panels, dialogs: each file listens to one part of the page, or shows it.
//
// Three rules keep people's work safe.
// - Whatever stands on a cell is a piece, which owns its label and its pin. Rows and the selection
//   know a piece by its id, never by its place in a list.
// - A message has room that is always there, or comes after the last control, so that nothing moves
//   between a press and its release.
// - A tab never writes over a stored board that it has not seen. It begins a record of its own.

import { showDrawing } from "./board/drawing.js";
import { listenToInspector, showInspector } from "./board/inspector.js";
import { listenToKeys } from "./board/keys.js";
import { showMarks } from "./board/marks.js";
import { listenToPointer } from "./board/pointer.js";
import { listenToPrinting } from "./board/printout.js";
import { listenToTableTop, showTableTop } from "./board/table-top.js";
import { showTokens } from "./board/tokens.js";
import { listenToConfirm } from "./controls/confirm.js";
import { listenToFields } from "./controls/fields.js";
import { listenToOpen, showOpen } from "./dialogs/open.js";
import { listenToShare, showShare } from "./dialogs/share.js";
import { find } from "./dom.js";
import { askQuestions } from "./model/answers.js";
import { dropStrayMove, isSetAside, takenBack } from "./model/game.js";
import { dropStrayBoard } from "./model/generating.js";
import { followReading } from "./model/importing.js";
import { state, update, watch } from "./model/state.js";
import { restore, saveChanges } from "./model/storage.js";
import { listenToChart, showChart } from "./panels/chart.js";
import { listenToFigures, showFigures } from "./panels/figures.js";
import { listenToGenerate, showGenerate } from "./panels/generate.js";
import { listenToJumps, showJumps } from "./panels/jumps.js";
import { showLabels } from "./panels/labels.js";
import { listenToNotices, showNotices } from "./panels/notices.js";
import { listenToOwnRules, showOwnRules } from "./panels/own-rules.js";
import { listenToPlay, showPlay } from "./panels/play.js";
import { listenToSettings, showSettings } from "./panels/settings.js";
import { showSpecials } from "./panels/specials.js";
import { showSummary } from "./panels/summary.js";
import { listenToTabs, showTabs } from "./panels/tabs.js";
import { listenToUndo, showUndo } from "./panels/undo.js";
import { Answer } from "./service/answer.js";
import { askForLimits } from "./service/limits.js";

function showBusy() {
  const isWaiting = Answer.all.some((answer) => answer.isPending);
  find("#app").setAttribute("aria-busy", String(isWaiting || state.acting !== null));
}

watch(followReading, saveChanges, dropStrayMove, dropStrayBoard, askQuestions);
watch(showDrawing, showTokens, showMarks, showInspector, showTableTop);
watch(showUndo, showSummary, showTabs, showFigures, showChart, showSettings, showJumps);
watch(showSpecials, showLabels, showOwnRules);
watch(showGenerate, showNotices, showPlay, showOpen, showShare, showBusy);

askForLimits(update);
restore();
if ((state.game && !isSetAside()) || takenBack()) update({ tab: "play" });
listenToPointer();
listenToKeys();
listenToInspector();
listenToTableTop();
listenToFields();
listenToUndo();
listenToNotices();
listenToTabs();
listenToFigures();
listenToChart();
listenToSettings();
listenToOwnRules();
listenToJumps();
listenToGenerate();
listenToPlay();
listenToConfirm();
listenToOpen();
listenToShare();
listenToPrinting();
update();
