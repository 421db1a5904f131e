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
