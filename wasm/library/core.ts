import createModule, { type MainModule, type Refusal as NativeRefusal } from "../generated/lsq.js";
import type { Rows } from "./input/data.js";
import { rethrowInterruption } from "./interruption.js";
import { type ErrorCode, refuse, shortList } from "./messages.js";

type Bindings = MainModule;

/**
 * Embind types a string field as every type that it accepts for one, so this narrows those to
 * string.
 */
type Refusal = {
  [Key in keyof NativeRefusal]: NativeRefusal[Key] extends number ? number : string;
};

/** The compiled core, with its refusals turned into errors. */
export interface Core {
  /** `rows` are what the work reads, so that a bad cell can be quoted. */
  run<T>(work: (bindings: Bindings) => T, rows?: Pick<Rows, "names"> & Partial<Rows>): T;
  memoryBytes(): number;
}

function refuseFormula(refusal: Refusal, names: string[]): never {
  const { code, field, value: position, limit: length, formula, choices } = refusal;
  const found = [...formula].slice(position - 1, position - 1 + length).join("");
  const facts = { position, length, found, expected: field, choices, names: shortList(names) };
  return refuse(code as ErrorCode, facts);
}

/** The core's bytes, or a module that has been compiled from them. */
export type Wasm = ArrayBuffer | Uint8Array | WebAssembly.Module;

function instantiate(wasm: Wasm): Promise<Bindings> {
  // Without `locateFile`, the glue would work out the URL of a file that it never fetches.
  const locateFile = () => "lsq.wasm";
  if (!(wasm instanceof WebAssembly.Module)) return createModule({ wasmBinary: wasm, locateFile });
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: unknown) => void) =>
      WebAssembly.instantiate(wasm, imports).then(receive).catch(reject);
    createModule({ instantiateWasm, locateFile }).then(resolve, reject);
  });
}

export async function startCore(wasm: Wasm): Promise<Core> {
  const bindings = await instantiate(wasm);
  return {
    run(work, rows) {
      const result = work(bindings);
      const refusal = bindings.takeRefusal() as Refusal | undefined;
      if (!refusal) return result;
      if (refusal.code === "cancelled") rethrowInterruption();
      if (refusal.row >= 0) rows?.blame?.(refusal);
      if (refusal.code.startsWith("formula")) refuseFormula(refusal, rows?.names ?? []);
      const { code, field, value, limit, choices } = refusal;
      if (code === "cannotCombine") refuse(code, { first: choices, second: field });
      return refuse(code as ErrorCode, { field, value, limit });
    },
    memoryBytes: () => (bindings.HEAPF64 as Float64Array).byteLength,
  };
}

/** The core marks a number with no value as undefined, NaN or infinite. Users get null. */
export function orNull(value: number | undefined): number | null {
  return Number.isFinite(value) ? (value as number) : null;
}
