import type * as Native from "../generated/lsq.js";
import type { Core } from "./core.js";
import {
  finite,
  flag,
  formulaText,
  isList,
  listOf,
  optionsOf,
  recordOf,
  text,
} from "./input/checks.js";
import { limits } from "./limits.js";
import { refuse, show } from "./messages.js";

type Op = Native.Node["op"];
export type Operator = Extract<Op, "add" | "subtract" | "multiply" | "divide" | "power">;
export type Relation = Extract<Op, `less${string}` | `greater${string}` | "equal" | "notEqual">;
type Leaf = Extract<Op, "number" | "pi" | "input" | "parameter">;
/** The functions of one argument. `digamma` and `sincSlope` occur only in derivatives. */
export type FunctionName = Exclude<
  Op,
  Leaf | Operator | Relation | "min" | "max" | "both" | "conditional" | "negate"
>;

export interface Condition {
  relation: Relation;
  left: Expression;
  right: Expression;
}

/** A formula as a tree, for typesetting it or writing it in another language. */
export type Expression =
  | { op: "number"; value: number }
  | { op: "pi" }
  | { op: "input" | "parameter"; name: string }
  | { op: Operator | "min" | "max"; left: Expression; right: Expression }
  | { op: FunctionName | "negate"; argument: Expression }
  /** All the comparisons have to hold. They form a chain: a < x < b is a < x and x < b. */
  | { op: "if"; comparisons: Condition[]; ifTrue: Expression; ifFalse: Expression };

export interface ParsedFormula {
  /** The parameters' names, in order of first appearance. */
  parameters: string[];
  /** The parameters that are written like a call, as W is in W(x), and are read as factors. */
  products: string[];
  /** Whether it is linear in all its parameters together, so that it is solved directly. */
  linear: boolean;
  expression: Expression;
  /** The derivative with respect to each parameter. */
  derivatives: Expression[];
}

/** The core lists each node after its operands, so one pass builds the tree below every node. */
function treesOf({ nodes, parameters }: Native.ParsedFormula, inputs: string[]): Expression[] {
  const trees: Expression[] = [];
  const conditions: Condition[][] = [];
  nodes.forEach(({ op, value, ...operands }, k) => {
    const [left, right] = [trees[operands.left], trees[operands.right]];
    switch (op) {
      case "number":
        trees[k] = { op, value };
        break;
      case "pi":
        trees[k] = { op };
        break;
      case "input":
      case "parameter":
        trees[k] = { op, name: (op === "input" ? inputs : parameters)[value] };
        break;
      case "add":
      case "subtract":
      case "multiply":
      case "divide":
      case "power":
      case "min":
      case "max":
        trees[k] = { op, left, right };
        break;
      case "less":
      case "lessEqual":
      case "greater":
      case "greaterEqual":
      case "equal":
      case "notEqual":
        conditions[k] = [{ relation: op, left, right }];
        break;
      case "both":
        conditions[k] = [...conditions[operands.left], ...conditions[operands.right]];
        break;
      case "conditional":
        trees[k] = {
          op: "if",
          comparisons: conditions[operands.condition],
          ifTrue: left,
          ifFalse: right,
        };
        break;
      default:
        trees[k] = { op, argument: left };
    }
  });
  return trees;
}

const checkParse = optionsOf({ closed: flag });

/** In a `closed` formula, such as a quantity's, every name has to be one of `inputs`. */
export function parseFormula(
  core: Core,
  formula: string,
  inputs: readonly string[] = ["x"],
  options?: { closed?: boolean },
): ParsedFormula {
  const names = listOf(text)(inputs, "inputs");
  const { closed = false } = checkParse(options, "options");
  formulaText(formula, "formula");
  const parsed = core.run((bindings) => bindings.parse(formula, names, closed), { names });
  const trees = treesOf(parsed, names);
  const [expression, ...derivatives] = parsed.roots.map((root) => trees[root]);
  const { parameters, products, linear } = parsed;
  return { parameters, products, linear, expression, derivatives };
}

export interface Token {
  kind: Exclude<Native.Token["kind"], "end">;
  /** A name without its quotes, or a symbol in its plain form: "*" for ×, "^" for **, "(" for [. */
  text: string;
  /** The token is `formula.slice(from, to)`. */
  from: number;
  to: number;
}

/** Takes any text, mistakes included. With x among the `inputs`, ωx is two names. */
export function tokenize(core: Core, formula: string, inputs: readonly string[] = ["x"]): Token[] {
  const names = listOf(text)(inputs, "inputs");
  formulaText(formula, "formula");
  const bytes = new TextEncoder().encode(formula);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const tokens = core.run((bindings) => bindings.tokenize(decoder.decode(bytes), names));
  // The core counts bytes of UTF-8, and a string is indexed by units of UTF-16.
  const place = { byte: 0, index: 0 };
  const advanceTo = (byte: number) => {
    place.index += decoder.decode(bytes.subarray(place.byte, byte)).length;
    place.byte = byte;
    return place.index;
  };
  return tokens.flatMap(({ kind, text, from, to }) =>
    kind === "end" ? [] : { kind, text: text as string, from: advanceTo(from), to: advanceTo(to) },
  );
}

type Columns = Record<string, ArrayLike<number>>;

/** A cell that is not a number is missing, and becomes NaN. */
const checkColumns = recordOf((value, field) =>
  isList(value)
    ? Array.from(value, (cell) => (typeof cell === "number" ? cell : Number.NaN))
    : refuse("notArray", { field, value: show(value) }),
);
const checkEvaluate = optionsOf({ errors: checkColumns });

function checkedTable(columns: Columns) {
  const given = checkColumns(columns, "columns");
  const [names, cells] = [Object.keys(given), Object.values(given)];
  const rows = cells[0]?.length ?? 1;
  if (rows > limits.rows) refuse("limit", { field: "rows", value: rows, limit: limits.rows });
  checkLengths(given, rows);
  // The core needs one column to count the rows by, even for a formula that names none.
  const zeros = new Array<number>(rows).fill(0);
  return { names, cells: cells.length > 0 ? cells : [zeros], zeros };
}

function checkLengths(columns: Columns, rows: number): void {
  for (const [field, { length }] of Object.entries(columns)) {
    if (length !== rows) refuse("length", { field, value: length, limit: rows });
  }
}

/** Evaluates a formula of measured columns, and propagates their independent `errors`. */
export function evaluate(
  core: Core,
  formula: string,
  columns: Columns,
  options?: { errors?: Columns },
): { values: number[]; errors: number[] } {
  formulaText(formula, "formula");
  const { names, cells, zeros } = checkedTable(columns);
  const { errors = {} } = checkEvaluate(options, "options");
  const stray = Object.keys(errors).find((name) => !names.includes(name));
  if (stray !== undefined) refuse("missingInput", { field: "columns", name: stray });
  checkLengths(errors, zeros.length);
  const spreads = names.map((name) => (Object.hasOwn(errors, name) ? errors[name] : zeros));
  return core.run((bindings) => bindings.deriveColumn(formula, names, cells, spreads), { names });
}

/** A model's curve for given parameters, as a fit sees it: a removable singularity has its limit. */
export function evaluateModel(
  core: Core,
  formula: string,
  inputs: Columns,
  parameters: Record<string, number>,
): number[] {
  formulaText(formula, "formula");
  const { names, cells } = checkedTable(inputs);
  const given = new Map(Object.entries(recordOf(finite)(parameters, "parameters")));
  const values = core
    .run((bindings) => bindings.parametersOf(formula, names), { names })
    .map((name) => finite(given.get(name), `parameters.${name}`));
  return core
    .run((bindings) => bindings.formulaValues(formula, names, cells, values))
    .map((value) => (Number.isFinite(value) ? value : Number.NaN));
}
