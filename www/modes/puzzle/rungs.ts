import { computed, signal } from "@preact/signals";
import { doc } from "../../document/document";
import { recall, remember } from "../../engine/preferences";
import { puzzleWords } from "../../i18n/puzzleWords";
import { unindent } from "../../text/examples";

/** Each adds one idea. The keys are stored, so they never change. */
const MAPS = {
  firstSteps: `
    #######
    #@..#E#
    #.#.#.#
    #.#...#
    #######`,
  hurry: `
    #########
    #*.@....#
    #######.#
    #####...#
    #####.###`,
  tie: `
    ####.####
    #.@...*.#
    #.#######
    #.......#
    #######.#`,
  firstWave: `
    ###########
    #*...#....#
    ####.#.##.#
    #......#E.#
    #.####.####
    #...@.....#
    ###########`,
  patience: `
    ##o#o##
    ##o#o##
    ##.#o##
    ##o#.##
    @.....E`,
  shelter: `
    oooooo#
    oooooo#
    ......#
    ...#..#
    ......#
    @.....E`,
  diagonal: `
    moves: 8
    #######
    #*..#E#
    #..#.##
    #.@.#.#
    ##.#.##
    ###.###`,
  retreat: `
    moves: 8
    ......E
    ooooo.o
    .......
    .@.....
    .......
    .......`,
  both: `
    ######o#####
    ######o#####
    ######o#####
    *..@.......E
    ######.#####`,
  twoDetours: `
    #.#########.###
    #.#@....#.*....
    #.###.#.#...#.#
    #.#.....#...#.#
    #.#...#.#...#.#
    #.#...#.....#.#
    #.#...#.#...#.#
    #.#.........#.#
    #.###.#.#####.#
    #.............#
    ###############`,
  downpour: `
    moves: 8
    .o...o.E
    .ooooo..
    ..oo....
    ooo.....
    .oo.oo..
    o.......
    ........
    @.......`,
  finale: `
    ###############
    #.......o.#...#
    #...#.#.#.#...#
    #.....#o#.....#
    #...#.#o#o#...#
    #...#.#ooo....#
    #...#.#.#.#...#
    #...#.#@.o#ooo#
    #...#.#.#.#..*#
    E...#.#.#.#...#
    ############E##`,
};

type Rung = keyof typeof MAPS;
export const RUNGS = Object.keys(MAPS) as Rung[];

export const rungText = (rung: Rung): string =>
  `title: ${puzzleWords.value.levels[rung][0]}\n${unindent(MAPS[rung])}`;

/** The rung that the document is, in whichever language its title is. */
export const currentRung = computed((): Rung | undefined => {
  const { text } = doc.value;
  const rows = text.length < 2000 && text.replace(/^title:.*\n/, "");
  return RUNGS.find((rung) => rows === unindent(MAPS[rung]));
});

const KEY = "gridescape.solved";

const stored = (): string[] => recall(KEY)?.split(" ") ?? [];

export const solved = signal(RUNGS.filter((rung) => stored().includes(rung)));

export function markSolved(rung: Rung): void {
  const all = new Set([...stored(), ...solved.peek(), rung]);
  solved.value = RUNGS.filter((each) => all.has(each));
  remember(KEY, [...all].join(" "));
}
