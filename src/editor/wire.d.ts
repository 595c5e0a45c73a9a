// The parts of the service's JSON that the page reads. openapi.yaml describes all of it.

export type Pair = [from: number, to: number];
export type Label = { cell: number; text: string };
/** The page passes rules on as they were typed, and the service judges them. */
export type Rules = Record<string, unknown>;

export interface Board {
  name?: string;
  size: number;
  cols?: number;
  ladders?: Pair[];
  snakes?: Pair[];
  labels?: Label[];
  rules?: Rules;
}

export type Warning = { code: string; detail: string };
export type Fault = Warning & { pointer: string };

export interface Problem {
  /** 0 if the service was not reached. */
  status: number;
  detail: string;
  errors?: Fault[];
  closest?: Generated;
}

export type Hop = { via: "roll" | "bounce" | "ladder" | "snake" | "penalty"; to: number };

export interface Step {
  roll: number;
  from: number;
  landed: number;
  via: "ladder" | "snake" | null;
  to: number;
  player?: string;
  penalty?: string;
  bumped?: string[];
  hops?: Hop[];
  shown?: number[];
}

export interface Solution {
  min_throws: number | null;
  steps?: Step[];
  board?: Board;
  warnings: Warning[];
}

export interface Analysis {
  finish_probability: number;
  mean: number | null;
  distribution?: number[];
  median?: number | null;
  p90?: number | null;
  p99?: number | null;
  game?: { win_probability: number[]; mean_turns: number | null } | null;
  jumps: { from: number; to: number; mean_without?: number | null }[];
  warnings: Warning[];
}

export interface Position {
  players: { name: string; cell: number }[];
  next: string;
  ranking?: string[];
}

export interface Played {
  status: "in_progress" | "won";
  winner: string | null;
  steps: Step[];
  state: Position;
}

export interface Odds {
  players: { name: string; win_probability: number | null }[];
}

export interface Generated {
  board: Board;
  seed: number;
  min_throws: number;
  mean: number;
  game?: { mean_turns: number | null };
  warnings: Warning[];
}
