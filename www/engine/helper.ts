import { Lane } from "./lane";

/** For the workshop's short jobs. It lasts, since its worker has searched for each problem's traps. */
export const helper = new Lane();
