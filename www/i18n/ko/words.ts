import type { Cell } from "../../engine/wasm";

export const number = (value: number): string => value.toLocaleString("ko");
export const at = ({ row, col }: Cell): string => `(${row}, ${col})`;
export const MOVES = [
  "왼쪽 아래",
  "아래",
  "오른쪽 아래",
  "왼쪽",
  "기다리기",
  "오른쪽",
  "왼쪽 위",
  "위",
  "오른쪽 위",
];
