import { buildSite } from "./lib/build.js";

buildSite();
