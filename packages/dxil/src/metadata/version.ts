/** The version of a shader model, of DXIL or of the validator. */
export interface Version {
  major: number;
  minor: number;
}

/** Whether a version is older than another. Validator 0.0 marks a module that is not meant for one, and is the newest. */
export function isBefore(version: Version, major: number, minor: number): boolean {
  return version.major !== 0 && (version.major < major || (version.major === major && version.minor < minor));
}

/** A version as `6.8`. */
export function printVersion({ major, minor }: Version): string {
  return `${major}.${minor}`;
}
