import { apply, diff, invert, type Patch, weight } from "./patch";

/** One change: a patch for the text, and the rest of the state as it is on the other side. */
interface Step<State> {
  patch: Patch;
  rest: Omit<State, "text">;
  weight: number;
}

/** Undo and redo for any state that has a text. It stores patches, up to a budget of characters. */
export class History<State extends { text: string }> {
  readonly #budget: number;
  readonly #past: Step<State>[] = [];
  #future: Step<State>[] = [];

  constructor(budget: number) {
    this.#budget = budget;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get weight(): number {
    return [...this.#past, ...this.#future].reduce((sum, step) => sum + step.weight, 0);
  }

  /** With `merge`, the change becomes part of the step before. The latest step is always kept. */
  record(before: State, after: State, merge = false): void {
    const { text, ...rest } = (merge && this.undo(before)) || before;
    const patch = diff(after.text, text);
    this.#past.push({ patch, rest, weight: weight(patch) + 64 });
    this.#future = [];
    for (let total = this.weight; total > this.#budget && this.#past.length > 1; ) {
      total -= this.#past.shift()?.weight ?? 0;
    }
  }

  undo(current: State): State | undefined {
    return this.#travel(current, this.#past, this.#future);
  }

  redo(current: State): State | undefined {
    return this.#travel(current, this.#future, this.#past);
  }

  #travel({ text, ...rest }: State, from: Step<State>[], to: Step<State>[]): State | undefined {
    const step = from.pop();
    if (!step) return undefined;
    to.push({ ...step, patch: invert(step.patch), rest });
    return { ...step.rest, text: apply(text, step.patch) } as State;
  }
}
