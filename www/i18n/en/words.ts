import type { Cell } from "../../engine/wasm";

export const number = (value: number): string => value.toLocaleString("en");
export const count = (value: number, thing: string): string => `${value} ${thing}${value === 1 ? "" : "s"}`;

/** "a, b and c", of those that are given. */
export const all = (parts: (string | false)[]): string =>
  new Intl.ListFormat("en-GB").format(parts.filter((part) => part !== false));

export const at = ({ row, col }: Cell): string => `(${row}, ${col})`;
export const MOVES = [
  "Down and left",
  "Down",
  "Down and right",
  "Left",
  "Wait",
  "Right",
  "Up and left",
  "Up",
  "Up and right",
];
