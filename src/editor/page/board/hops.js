// Acts out a throw by moving its token along the hops that the service listed.

import { svg } from "../dom.js";
import { centreOf, drawnJumps, jumpKey, tokenOf } from "./drawing.js";
/** @import { Hop, Step } from "../../wire.js" */
/** @import { Point } from "./drawing.js" */

const CELL_MS = 170;
/** A roll of a large die goes faster, to take no longer than this. */
const ROLL_MS = 1500;
const RIDE_MS = 750;

/**
 * @param {Step} step
 * @param {number} seat From 1.
 */
export async function actOut({ from, hops = [] }, seat) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  let cell = from;
  for (const hop of hops) {
    if (hop.via === "roll" || hop.via === "bounce") await walk(seat, cell, hop.to);
    else await ride(seat, cell, hop);
    cell = hop.to;
  }
}

/**
 * @param {number} seat
 * @param {number} from
 * @param {number} to
 */
function walk(seat, from, to) {
  const [count, way] = [Math.abs(to - from), Math.sign(to - from)];
  return move(seat, Math.min(count * CELL_MS, ROLL_MS), (progress) => {
    const [passed, share] = [Math.floor(progress * count), (progress * count) % 1];
    const cell = from + way * passed;
    return share ? between(cell, cell + way, share, 0.3) : centreOf(cell);
  });
}

/**
 * Follows the jump as it is drawn. A penalty has no such course, and goes straight.
 * @param {number} seat
 * @param {number} from
 * @param {Hop} hop
 */
function ride(seat, from, { to }) {
  const d = drawnJumps().get(jumpKey({ from, to }))?.dataset.course;
  const course = d ? svg("path", { d }) : null;
  return move(seat, RIDE_MS, (progress) => {
    const eased = (1 - Math.cos(Math.PI * progress)) / 2;
    return course?.getPointAtLength(eased * course.getTotalLength()) ?? between(from, to, eased, 0);
  });
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share Of the way from one cell to the other.
 * @param {number} lift The height of the arc, as a share of its length.
 */
function between(from, to, share, lift) {
  const [start, end] = [centreOf(from), centreOf(to)];
  if (!start || !end) return undefined;
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const height = lift * Math.hypot(dx, dy) * Math.sin(Math.PI * share);
  return { x: start.x + share * dx, y: start.y + share * dy - height };
}

/**
 * @param {number} seat
 * @param {number} duration
 * @param {(progress: number) => Point | undefined} place
 */
async function move(seat, duration, place) {
  const start = performance.now();
  for (let progress = 0; progress < 1;) {
    await new Promise(requestAnimationFrame);
    progress = Math.min(1, (performance.now() - start) / Math.max(duration, 1));
    // The token is looked up for each frame, since a new drawing may arrive at any time.
    const [token, point] = [tokenOf(seat), place(progress)];
    if (!token || !point) return;
    token.setAttribute("transform", `translate(${point.x} ${point.y})`);
    if (token.nextElementSibling) token.parentNode?.append(token);
  }
}
