// The first of the examples, which a first visit opens without waiting for the others.

import { computed } from "@preact/signals";
import { t } from "../i18n/language";
import english from "./demo.txt?raw";
import { translated } from "./translate";

export const demo = computed(() => translated(english, t.value.demo));
