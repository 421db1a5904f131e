import { figures as en } from "./en/figures";
import { figures as ko } from "./ko/figures";
import { inLanguage } from "./language";

export const figureWords = inLanguage({ en, ko });
