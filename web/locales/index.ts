import type { Details } from "../../wasm/library/lsq-error.js";
import { type Failure, onDemand } from "../domain/failure.js";
import { en, type Strings } from "./en.js";

export const languages = [
  { tag: "en", name: "English", load: async () => en },
  { tag: "zh-Hans", name: "中文", load: async () => (await onDemand(import("./zh.js"))).zh },
];

const primary = (tag: string) => tag.toLowerCase().split("-")[0];

/** An unsupported language falls back to English. */
export async function loadStrings(tag: string): Promise<Strings> {
  return languages.find((each) => primary(each.tag) === primary(tag))?.load() ?? en;
}

/** Errors and notes arrive in English, with the facts to word them in any other language. */
export function wordFailure(t: Strings, { code, message, details }: Failure): string {
  const words = t.errors as Record<string, ((facts: Details) => string) | undefined> | null;
  return words?.[code]?.(details) ?? message;
}
