import { attempt, DxError, flagNames, type Part, type SourceFile } from '@dxcontainer/format';
import { readFxcSources } from '@dxcontainer/unpack';

/** The options of FXC that set each `D3DCOMPILE` bit. */
const fxcFlags = {
  '/Zi': 0x1,
  '/Vd': 0x2,
  '/Od': 0x4,
  '/Zpr': 0x8,
  '/Zpc': 0x10,
  '/Gpp': 0x20,
  '/Op': 0x100,
  '/Gfa': 0x200,
  '/Gfp': 0x400,
  '/Ges': 0x800,
  '/Gec': 0x1000,
  '/Gis': 0x2000,
  '/WX': 0x40000,
  '/res_may_alias': 0x80000,
  '/enable_unbounded_descriptor_tables': 0x100000,
  '/all_resources_bound': 0x200000,
  '/Zss': 0x400000,
  '/Zsb': 0x800000,
};
/** By bits 14 and 15. With neither it is /O1, the default. */
const levels = [[], ['/O0'], ['/O3'], ['/O2']];

/** FXC keeps its settings and not its command line, so this is one that would give them. */
function spellSettings(settings: Map<string, string>): string[] {
  const option = (flag: string, name: string): string[] => (settings.get(name) ? [flag, `${settings.get(name)}`] : []);
  const flags = Number(settings.get('hlslFlags')) >>> 0;
  const defines = (settings.get('hlslDefines') ?? '').split(/ (?=\/D)/).map((define) => define.trim());
  return [
    ...option('/T', 'hlslTarget'),
    ...option('/E', 'hlslEntry'),
    ...flagNames(fxcFlags, (flags & ~0xc000) >>> 0),
    ...levels[(flags >> 14) & 3],
    ...defines.filter((define) => define !== ''),
  ];
}

/** The sources and arguments in an SPDB part. */
export function readFxcDebugPart({ name, offset, data }: Part): { files: SourceFile[]; arguments: string[] } {
  const sources = attempt(() => readFxcSources(data));
  if (sources instanceof DxError) {
    throw new DxError(sources.code, sources.reason, { part: name, offset: offset + (sources.place.offset ?? 0) });
  }
  return { files: sources.files, arguments: spellSettings(sources.settings) };
}
