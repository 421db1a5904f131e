import { buildPackage, buildSite } from "./lib/build.js";

await buildSite();
await buildPackage();
