/** The module and all it imports, as one minified classic script. */
declare module "*?script" {
  const source: string;
  export default source;
}

/** The same, but it takes the bridge from the global `AllternitApps` and carries no copy. */
declare module "*?script=lean" {
  const source: string;
  export default source;
}

declare module "*.css?inline" {
  const source: string;
  export default source;
}

declare module "*?raw" {
  const source: string;
  export default source;
}
