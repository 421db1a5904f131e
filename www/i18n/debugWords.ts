import { debug as en } from "./en/debug";
import { debug as ko } from "./ko/debug";
import { inLanguage } from "./language";

export const debugWords = inLanguage({ en, ko });
