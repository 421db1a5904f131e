import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  publicDir: "www/public",
  worker: { format: "es" },
});
