// What is always in view: the main figures, and the board's faults and warnings.

import { fill, find } from "../dom.js";
import { answers, retry } from "../model/answers.js";
import { trimmed } from "../model/draft.js";
import { edit } from "../model/history.js";
import { state, update } from "../model/state.js";
import { faultsAt, reasonOf } from "../service/client.js";
import { figure, signed } from "../words.js";
import { notice, problemNotices } from "./notice.js";
/** @import { Fault } from "../../wire.js" */

/** The mean that is on show, and how far the last edit moved it. */
const mean = { value: NaN, change: NaN };

export function showSummary() {
  const { check, analysis } = answers;
  find("#side").classList.toggle("waiting", check.isPending || analysis.isPending);
  fill(find("#fewest"), figure(check.value?.min_throws));
  fill(find("#mean"), figure(analysis.value?.mean, 1));
  showChange(analysis.value?.mean);
  fill(find("#p90"), figure(analysis.value?.p90));
  fill(find("#notices"), ...notices());
}

/** @param {number | null | undefined} value */
function showChange(value) {
  if (value && value !== mean.value) Object.assign(mean, { value, change: value - mean.value });
  fill(
    find("#mean-change"),
    Boolean(value) && Math.abs(mean.change) >= 0.05 && signed(mean.change),
  );
}

function notices() {
  const { check, analysis } = answers;
  const passing = Object.values(answers).find((answer) => answer.mayRetry)?.problem;
  if (passing) return problemNotices(passing, retry);
  if (check.problem)
    return check.problem.errors?.map(faultNotice) ?? problemNotices(check.problem, retry);

  // The analysis knows whether a token can get stuck, where the check only suspects it.
  const suspected = (check.value?.warnings ?? []).filter(({ code }) => code !== "can_get_stuck");
  // That tokens interact is said where their chances would be.
  const known = (analysis.value?.warnings ?? []).filter(({ code }) => code !== "tokens_interact");
  const details = [...suspected, ...known].map(({ detail }) => detail);
  const refusal = analysis.problem && reasonOf(analysis.problem);
  return [...new Set(details), ...(refusal ? [refusal] : [])].map((detail) =>
    notice("caution", detail),
  );
}

/** @param {Fault} fault */
function faultNotice(fault) {
  return fault.code === "off_board"
    ? notice("bad", fault.detail, ["Trim to fit", () => edit(trimmed(state.draft))])
    : notice("bad", fault.detail, ["Show", () => reveal(fault)]);
}

/** @param {Fault} fault */
async function reveal(fault) {
  const tab = fault.pointer.startsWith("/rules") ? "rules" : "layout";
  update({ tab });
  await Promise.resolve(); // The panel is shown in a microtask that is already waiting.
  const places = /** @type {NodeListOf<HTMLElement>} */ (
    find(`#${tab}`).querySelectorAll("[data-pointer]")
  );
  [...places].find((place) => faultsAt([fault], place.dataset.pointer).length > 0)?.focus();
}
