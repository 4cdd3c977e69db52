import { deriveRuntimeData, deriveRuntimeDataBytes, isBefore } from '@dxcontainer/dxil';
import {
  FeatureFlag,
  flagNames,
  type Part,
  type RuntimeData,
  rdatFunction,
  rdatNode,
  rdatResource,
} from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { findPart } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import type { Finding } from '../finding';
import { listDifferences, namesIn, reportDifferences } from './differences';

/** Functions go by their names, since their order means nothing. */
function comparableRuntimeData({ resources, functions }: RuntimeData): object {
  const named = functions.map(({ name, resources: used, dependencies, features, ...fields }) => [
    name,
    {
      ...fields,
      resources: used.map((resource) => resource.name).sort(),
      dependencies: dependencies.toSorted(),
      features: flagNames(FeatureFlag, features),
    },
  ]);
  return { resources, functions: Object.fromEntries(named) };
}

/** Compares a library's RDAT with what follows from its module. */
export function compareRuntimeData(view: ShaderView, program: Part): Finding[] {
  const part = findPart(view, 'RDAT');
  const { validatorVersion, shaderModel } = view.module(program).dxil;
  // For these DXC adds tables whose layout is not settled.
  if (part === undefined || validatorVersion.major === 0 || !isBefore(shaderModel, 6, 10)) return [];
  const [stored, analysis] = [view.runtimeData(part), view.analysis(program)];
  if (equalBytes(part.data, deriveRuntimeDataBytes(analysis, stored.subobjects))) return [];
  const [own, derived] = [stored, deriveRuntimeData(analysis, stored.subobjects)].map(comparableRuntimeData);
  const differences = listDifferences(own, derived, (field, path) =>
    path.startsWith('resources')
      ? namesIn(rdatResource, field)
      : (namesIn(rdatFunction, field) ?? namesIn(rdatNode, field)),
  );
  return reportDifferences('rdat-mismatch', part, differences);
}
