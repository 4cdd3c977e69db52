import {
  type Interfaces,
  interfaceClass,
  interfaceClassId,
  interfaceInstance,
  interfaceSlot,
  interfacesHeader,
  type Part,
} from '@dxcontainer/format';
import { PartReader } from '../../part-reader';

/** Reads FXC's IFCE part. */
export function readInterfaces(part: Part): Interfaces {
  const reader = new PartReader(part);
  const header = reader.record(interfacesHeader);
  const named = <T extends { nameOffset: number }>({
    nameOffset,
    ...fields
  }: T): Omit<T, 'nameOffset'> & { name: string } => ({ name: reader.stringAt(nameOffset, 'name'), ...fields });
  const slots = reader.seek(header.slotsOffset).records(interfaceSlot, header.slotRecordCount);
  return {
    slotCount: header.slotCount,
    classes: reader.seek(header.classesOffset).records(interfaceClass, header.classCount).map(named),
    instances: reader.seek(header.instancesOffset).records(interfaceInstance, header.instanceCount).map(named),
    slots: slots.map(({ span, classCount, classIdsOffset, tableIdsOffset }) => {
      const classIds = reader.seek(classIdsOffset).records(interfaceClassId, classCount);
      const tableIds = reader.seek(tableIdsOffset).words(classCount, 'function table IDs');
      return { span, classIds: classIds.map(({ id }) => id), tableIds };
    }),
  };
}
