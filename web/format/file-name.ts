/** A person's or a lesson's name, without the characters that some system refuses in a file's. */
export const fileNameOf = (name: string, fallback: string) =>
  name
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60) || fallback;
