/** Wrong usage, which exits with status 2. Bad input is a `DxError`, and exits with 1. */
export class UsageError extends Error {}
