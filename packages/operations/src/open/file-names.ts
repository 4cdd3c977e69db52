import { printable } from '@dxcontainer/format';

/** Beyond ASCII, a character may take four of a file system's 255 bytes. */
const maxLength = 50;
const maxAsciiLength = 200;
const windowsDevice = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** Makes a name from a shader into one file name that every system takes, and that leads to no other folder. */
export function safeFileName(name: string): string {
  const safe = Array.from(printable(name).replace(/[<>:"/\\|?*$]/g, '_'))
    .slice(/^[ -~]*$/.test(name) ? -maxAsciiLength : -maxLength)
    .join('')
    .replace(/[. ]$/, '_');
  return safe === '' || windowsDevice.test(safe) ? `_${safe}` : safe;
}

const keyOf = (name: string): string => name.normalize().toLowerCase();

/** Hands out names that differ even where a file system ignores letter case. */
export class UniqueNames {
  /** By name, the last number that was tried after it. */
  private readonly taken = new Map<string, number>();

  /** Keeps a name from being handed out. */
  reserve(name: string): void {
    this.taken.set(keyOf(name), 1);
  }

  /** The name itself, or else the name with `-2`, `-3` and so on before its extension. */
  claim(name: string): string {
    let unique = name;
    for (let number = this.taken.get(keyOf(name)) ?? 1; this.taken.has(keyOf(unique)); ) {
      this.taken.set(keyOf(name), ++number);
      unique = name.replace(/(?:\.\w+)?$/, `-${number}$&`);
    }
    this.reserve(unique);
    return unique;
  }
}
