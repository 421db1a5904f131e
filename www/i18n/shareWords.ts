import { share as en } from "./en/share";
import { share as ko } from "./ko/share";
import { inLanguage } from "./language";

export const shareWords = inLanguage({ en, ko });
