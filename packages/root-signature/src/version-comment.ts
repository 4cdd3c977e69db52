import { printEnum, RootSignatureVersion } from '@dxcontainer/format';
import { lastAtMost, type SourceFile } from './source';

/** The line that states a version. The grammar has no way to say it. */
export function printVersionComment(version: number): string {
  return `// Root signature version ${printEnum(RootSignatureVersion, version)}\n`;
}

const commentsByFile = new WeakMap<SourceFile, RegExpExecArray[]>();

/** The version that the nearest such line above an index states. No other comment counts. */
export function versionStatedAbove(file: SourceFile, index: number): number | undefined {
  const comments = commentsByFile.get(file) ?? [
    ...file.text.matchAll(/^[^\S\r\n]*\/\/[^\S\r\n]*Root\ssignature\sversion\s(1\.[012])(?!\S)/gim),
  ];
  commentsByFile.set(file, comments);
  const name = comments[lastAtMost(comments, index, (comment) => comment.index)]?.[1];
  return RootSignatureVersion[name as keyof typeof RootSignatureVersion];
}
