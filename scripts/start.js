import { buildSite } from "./lib/build.js";

await buildSite();
await import("./serve.js");
