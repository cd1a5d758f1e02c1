// What scripts/csv-plugin.mjs makes of an imported CSV file.
declare module "*.csv" {
  const columns: Record<string, number[]>;
  export default columns;
}

declare module "*&sketch" {
  const sketch: number[][];
  export default sketch;
}

/** The address of a file that scripts/bundle/pack.mjs has packed. */
declare module "*?url&packed" {
  const address: string;
  export default address;
}
