// The titles and lessons of the built-in maps.

export const examples = {
  escape: ["The great escape", "Outrun the fire, then cross the rockfall."],
  heels: ["At your heels", "You may leave a cell just as it catches fire."],
  tie: ["A tie is lost", "Fire and runner reach the door together."],
  detour: ["The long way round", "The nearest door is the first to burn."],
  twoFires: ["Two fires", "Every fire spreads at once, not only the first."],
  wait: ["Wait for it", "Standing still is a move, and sometimes the only one."],
  stepDown: ["Down to go up", "Back away from the rocks to reach the gap."],
  sealed: ["Walled-in fire", "A cell that fire never reaches is safe for ever."],
  cutOff: ["No way out", "Watch the reach shrink until nothing is left."],
  together: ["Fire and rocks", "You must wait, but not for too long."],
  swap: ["Head on", "You may swap places with a blizzard, but not meet it."],
  valley: ["The valley", "Cross it, go back, and cross it again."],
  lastSecond: ["The exit burns", "There alone, a tie with the fire is won."],
  allThree: ["All three", "Blizzards pass over fire, rocks and walls."],
} satisfies Record<string, [title: string, lesson: string]>;

export const ladder = {
  firstSteps: ["First steps", "Walk to the exit, with the arrow keys or by tapping a neighbouring cell."],
  hurry: ["Hurry", "With no exit, step off the edge. The fire is as fast as you."],
  tie: ["Count first", "If the fire reaches a cell in the same second as you, you lose."],
  firstWave: ["Short cut", "The short way is open, but not for long."],
  patience: ["Patience", "Wait until a rock has passed. You cannot enter its cell as it leaves."],
  shelter: ["Shelter", "A wall stops rocks. Get under it."],
  diagonal: ["Squeeze through", "A diagonal step needs only its target to be free. Fire cannot follow."],
  retreat: ["Give way", "Rocks fall as fast as you run. Go down with them to reach the gap."],
  both: ["Between two dangers", "Wait for the rocks, as far from the fire as you can."],
  twoDetours: ["Twice around", "More than one door will be burning by the time you get there."],
  downpour: ["Downpour", "Plan for the second shower while you dodge the first."],
  finale: ["The last building", "Everything at once."],
} satisfies Record<string, [title: string, lesson: string]>;
