// What the plugins in scripts/lib/sandbox-files.js provide.

declare module "virtual:python" {
  const files: { name: string; path: string; bytes: number }[];
  export default files;
}

declare module "*?bundled" {
  const text: string;
  export default text;
}
