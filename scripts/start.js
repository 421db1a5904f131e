import { buildSite } from "./lib/build.js";

buildSite();
await import("./serve.js");
