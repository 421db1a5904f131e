// The npm package. The module's other exports are the playground's, and may change.

export { default, draw, Game, solve, step } from "../../pkg/gridescape.js";
