// The Figures panel: the shortest game, each seat's chance, and the jumps that matter most.

import { bar, fill, find, html } from "../dom.js";
import { answers, whyNoChances, worths } from "../model/answers.js";
import { MAX_PLAYERS } from "../model/game.js";
import { kindOf } from "../model/draft.js";
import { state, update } from "../model/state.js";
import { reasonOf } from "../service/client.js";
import { capitalised, figure, ordinal, percent, signed } from "../words.js";

const TOP_JUMPS = 4;

const showsPath = find("#show-path", HTMLInputElement);
const shade = find("#shade", HTMLSelectElement);
const seats = find("#seats", HTMLSelectElement);

export function listenToFigures() {
  for (let count = 2; count <= MAX_PLAYERS; count++) seats.add(new Option(String(count)));
  showsPath.addEventListener("change", () => update({ showsPath: showsPath.checked }));
  shade.addEventListener("change", () => update({ shade: shade.value }));
  seats.addEventListener("change", () => update({ seats: Number(seats.value) }));
}

export function showFigures() {
  showsPath.checked = state.showsPath;
  shade.value = state.shade;
  seats.value = String(state.seats);
  fill(find("#path"), ...shortestGame());
  showSeats();
  fill(find("#top-jumps"), ...topJumps());
}

/** @param {string} words */
function remark(words) {
  return [html("li", { class: "note" }, words)];
}

function shortestGame() {
  const { check, path } = answers;
  if (check.value?.min_throws === null) return remark("This board cannot be won.");
  if (check.value && !path.request) return remark("It is too long to list.");
  return (path.value?.steps ?? []).map(({ roll, landed, via, to }) =>
    html(
      "li",
      { class: `throw ${via ?? ""}` },
      html("small", {}, `roll ${roll} `),
      via ? `${landed} ${via === "ladder" ? "↑" : "↓"} ${to}` : String(to),
    ),
  );
}

function showSeats() {
  const { win_probability: chances = [], mean_turns: turns } = answers.analysis.value?.game ?? {};
  const row = (/** @type {number} */ chance, /** @type {number} */ seat) =>
    html(
      "li",
      {},
      html("span", {}, `${ordinal(seat + 1)} to throw`),
      bar(chance),
      html("b", {}, percent(chance)),
    );
  fill(find("#seat-chances"), ...chances.map(row));
  const isUnknown = answers.analysis.value !== null && chances.length === 0;
  fill(
    find("#seat-words"),
    isUnknown && (whyNoChances() ?? "The chances cannot be worked out for this board."),
    typeof turns === "number" && `On average, someone wins after ${figure(turns, 1)} turns in all.`,
  );
}

function topJumps() {
  const { value, problem, mayRetry } = answers.effects;
  if (problem && !mayRetry) return remark(reasonOf(problem));
  if (!value) return [];
  const known = worths();
  const ranked = value.jumps
    .filter(({ from }) => known.has(from))
    .map((jump) => ({ ...jump, worth: known.get(jump.from) ?? 0 }));
  ranked.sort((a, b) => Math.abs(b.worth) - Math.abs(a.worth));
  if (value.jumps.length === 0) return remark("There are no snakes or ladders yet.");
  if (ranked.length === 0) return remark("This needs a board on which every token finishes.");
  return ranked
    .slice(0, TOP_JUMPS)
    .map((jump) =>
      html(
        "li",
        { class: kindOf(jump) },
        html("span", {}, `${capitalised(kindOf(jump))} ${jump.from} to ${jump.to}`),
        bar(Math.abs(jump.worth / ranked[0].worth) || 0),
        html("b", {}, signed(jump.worth)),
      ),
    );
}
