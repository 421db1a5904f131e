export const LANGUAGES = ["java", "python", "cpp", "javascript", "other"] as const;
export type Language = (typeof LANGUAGES)[number];

const EXTENSIONS: [RegExp, Language][] = [
  [/\.java$/i, "java"],
  [/\.py$/i, "python"],
  [/\.(cpp|cc|cxx|c)$/i, "cpp"],
  [/\.[cm]?js$/i, "javascript"],
  [/\.(kt|rs|go|cs|swift|rb|scala)$/i, "other"],
];

/** The first that fits counts. Kotlin imports from Java, so the other languages come before that. */
const SIGNS: [RegExp, Language][] = [
  [/^[ \t]*#\s*include\s*[<"]/m, "cpp"],
  [/^[ \t]*(fun|fn|func) main\s*\(|^using System\b|^import Foundation\b/m, "other"],
  [/\bvoid\s+main\s*\(\s*(final\s+)?String\b|^[ \t]*import\s+java\./m, "java"],
  [/\bconsole\.log\(|\brequire\(\s*["'`]|\bprocess\.std/, "javascript"],
  [/^[ \t]*(from \w+ import |import \w+\s*$|def \w+\(.*:)|\bprint\(|\binput\(\)/m, "python"],
];

export function guessLanguage(code: string, fileName = ""): Language | undefined {
  const found =
    EXTENSIONS.find(([ending]) => ending.test(fileName)) ?? SIGNS.find(([sign]) => sign.test(code));
  return found?.[1];
}
