/** The languages of the page, by their primary tags. */
type Language = "en" | "zh";

/**
 * A feature's words in every language, which load with the feature.
 * It gives the function that picks those of the reader's language.
 */
export function translated<Words>(words: Record<Language, Words>) {
  return ({ language }: { language: string }): Words => words[language.split("-")[0] as Language];
}
