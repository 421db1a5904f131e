import { edit as en } from "./en/edit";
import { edit as ko } from "./ko/edit";
import { inLanguage } from "./language";

export const editWords = inLanguage({ en, ko });
