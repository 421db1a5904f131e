import { puzzle as en } from "./en/puzzle";
import { puzzle as ko } from "./ko/puzzle";
import { inLanguage } from "./language";

export const puzzleWords = inLanguage({ en, ko });
