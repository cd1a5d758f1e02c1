// One formula for several series: the names of its terms.
import type * as Native from "../../generated/lsq.js";

/** A shared parameter is one term, and any other is a term for each series. */
export interface SeriesTerms {
  parameters: string[];
  series: string[];
  /** By parameter and then by series: Vmax, Km[none], Km[low]. */
  terms: string[];
  /** For each series, the index in `terms` of each parameter. */
  indexes: number[][];
  native: Native.SeriesModel;
}

export function seriesTerms(parameters: string[], series: string[], shared: string[]): SeriesTerms {
  const terms: string[] = [];
  const indexes = series.map((): number[] => []);
  for (const name of parameters) {
    const isShared = shared.includes(name);
    if (isShared) terms.push(name);
    series.forEach((each, k) => {
      if (!isShared) terms.push(`${name}[${each}]`);
      indexes[k].push(terms.length - 1);
    });
  }
  const native = { names: series, shared: shared.map((name) => parameters.indexOf(name)) };
  return { parameters, series, terms, indexes, native };
}

/** A parameter's name stands for each of its terms, except those that are named themselves. */
export function byTerm<T>(values: Record<string, T>, layout: SeriesTerms): Record<string, T> {
  const entries = Object.entries(values);
  const spread = entries.flatMap(([name, value]) => {
    const k = layout.parameters.indexOf(name);
    return k < 0 ? [] : layout.indexes.map((own) => [layout.terms[own[k]], value] as const);
  });
  const named = entries.filter(([name]) => !layout.parameters.includes(name));
  return Object.fromEntries([...spread, ...named]);
}
