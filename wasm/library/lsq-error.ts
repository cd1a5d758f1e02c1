/** The values that a message is made from, so that it can be written in another language. */
export type Details = Record<string, string | number>;

/** Every error that the library throws. `code` is stable; `message` is English. */
export class LsqError extends Error {
  override name = "LsqError";
  readonly code: string;
  readonly details: Details;

  constructor(code: string, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
