import { search as en } from "./en/search";
import { search as ko } from "./ko/search";
import { inLanguage } from "./language";

export const searchWords = inLanguage({ en, ko });
