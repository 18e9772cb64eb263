/** A failure that the user can mend. Its message is shown as it is, with no stack. */
export class UserError extends Error {
  override name = 'UserError';
}

/** Bad input, named by file, line (from 1) and cause. */
export class InputError extends UserError {
  constructor(file: string, line: number | null, cause: string) {
    super(`${file}${line === null ? '' : `, line ${line}`}: ${cause}`);
  }
}

export class Cancelled extends Error {
  override name = 'Cancelled';
}
