import { sep } from 'node:path';
import picomatch from 'picomatch';

const options = { dot: true, nocase: process.platform === 'win32' };

/** The test of one `--exclude`. As in `.gitignore`, it may match at any depth, and a folder takes its files along. */
export function excludeExpression(glob: string): RegExp {
  const pattern = glob.replaceAll(sep, '/').replace(/^\.\/|\/+(\*\*)?$/g, '');
  const anywhere = pattern.startsWith('/') ? pattern : `**/${pattern}`;
  return new RegExp(
    [pattern, anywhere].map((each) => picomatch.makeRe(each, options).source).join('|'),
    options.nocase ? 'i' : '',
  );
}

/** The test of a wildcard among the inputs. Only `*`, `?` and `**` are special, since folders have brackets in names. */
export function wildcardExpression(pattern: string): RegExp {
  return picomatch.makeRe(pattern.replace(/[()[\]{}!+@|]/g, '\\$&'), { ...options, dot: false });
}
