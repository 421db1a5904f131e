import { replace } from "../document/document";
import { t } from "../i18n/language";

/** Each map teaches one thing. Its title and lesson are among the messages, under its key. */
const MAPS = {
  escape: `
    ###############
    #*..#o........#
    #...#....o..o.#
    #...#.........#
    #.###.......o.#
    #...#..o..o...#
    #.#.#.........#
    #.#...........#
    #...#......##.E
    #@..#.......#.#
    ###############`,
  heels: `
    #########
    #*@.....#
    #######.#
    #.......#
    #.#######`,
  tie: `
    #########
    #@.....*#
    ####.####
    ####.####`,
  detour: `
    #########
    #...#..*#
    #.#.#.#.#
    #.#@.....
    #.#######
    #.......#
    #######.#`,
  twoFires: `
    ##########
    #*..######
    ###.######
    #...###*##
    #.#####.##
    .....@....
    ##########`,
  wait: `
    ###o###
    ###o###
    ###o###
    @.....E
    ###.###`,
  stepDown: `
    moves: 8
    .....E
    ......
    ooo.oo
    @.....
    ......
    ......`,
  sealed: `
    ###########
    #*..#.....#
    #...#..@..#
    #...#.....#
    #####.###.#
    ......#*#.#
    ###########`,
  cutOff: `
    ###########
    #@..#.....#
    #...#.###.#
    #.....#*..E
    #...#.###.#
    #...#.....#
    ###########`,
  together: `
    ######o#####
    ######o#####
    ######o#####
    *..@.......E
    ######.#####`,
  swap: `
    ##########
    @.<..<...E
    ##########`,
  valley: `
    #.##########
    #<.v>^.<v>.#
    #>^.<.v>.<>#
    #.v<>^..^v<#
    #<.>.v<^>..#
    #>^v.<.>v^<#
    ##########.#`,
  lastSecond: `
    exits: burn
    ##########
    #@......E#
    ########.#
    ###*.....#
    ##########`,
  allThree: `
    ############
    #....o..o..#
    #*#...o.v..#
    #.#.>......#
    #.###.##<#.#
    #....^.....E
    #.#.@...>#.#
    ############`,
};

type Example = keyof typeof MAPS;
export const EXAMPLES = Object.keys(MAPS) as [Example, ...Example[]];

export const unindent = (rows: string): string => `${rows.trim().replace(/^ +/gm, "")}\n`;

/** The valley is in its own problem's format, which has no title. */
export const exampleText = (example: Example): string =>
  (example === "valley" ? "" : `title: ${t.value.examples[example][0]}\n`) + unindent(MAPS[example]);

export function openExample(example: Example): void {
  replace(exampleText(example), { borrowed: true });
}
