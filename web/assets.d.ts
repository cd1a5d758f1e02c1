// What scripts/csv-plugin.mjs makes of an imported CSV file.
declare module "*.csv" {
  const columns: Record<string, number[]>;
  export default columns;
}

declare module "*&sketch" {
  const sketch: number[][];
  export default sketch;
}
