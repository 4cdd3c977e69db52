import {
  type Part,
  type PdbInfo,
  pdbInfoHeader,
  pdbInfoRecord,
  pdbLibraryRecord,
  pdbSourceRecord,
  RdatSection,
} from '@dxcontainer/format';
import { PartReader } from '../../part-reader';
import { RecordTables } from '../reflection/record-tables';
import { decodeStored } from './compression';

function readTables(part: Part): PdbInfo {
  const tables = new RecordTables(part);
  const root = tables.row(RdatSection.PdbInfo, pdbInfoRecord, 0);
  const texts = tables.names(root.arguments);
  return {
    files: tables.rows(RdatSection.PdbSources, pdbSourceRecord, root.sources).map(({ name, content }) => ({
      name: tables.name(name),
      content: tables.longString(content, 'file content'),
    })),
    arguments: Array.from({ length: texts.length >> 1 }, (_, pair) => ({
      name: texts[2 * pair],
      value: texts[2 * pair + 1],
    })),
    libraries: tables.rows(RdatSection.PdbLibraries, pdbLibraryRecord, root.libraries).map((library) => ({
      name: tables.name(library.name),
      pdb: tables.blob(library.dataOffset, library.dataSize, 'library').data,
    })),
    hash: tables.blob(root.hashOffset, root.hashSize, 'shader hash').data,
    pdbName: tables.name(root.pdbName),
    toolchainId: root.toolchainId,
    toolchainData: tables.blob(root.toolchainDataOffset, root.toolchainDataSize, 'toolchain data').data,
    container: tables.blob(root.containerOffset, root.containerSize, 'container').data,
  };
}

/** Reads a PDBI part, which some toolchains put in a PDB in place of SRCI. */
export function readPdbInfo(part: Part): PdbInfo {
  const reader = new PartReader(part);
  const header = reader.record(pdbInfoHeader);
  if (header.version !== 0) reader.fail('unknown-version', `version ${header.version} is newer than version 0`, 0);
  return decodeStored(reader, header, readTables);
}
