import { buildPackage, buildSite } from "./lib/build.js";

buildSite();
buildPackage();
