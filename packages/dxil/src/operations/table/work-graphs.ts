import type { Family } from '../family';

/** The operations of work graph nodes. */
export const workGraphs = [
  {
    since: 8,
    stages: ['Node'],
    operations: {
      AllocateNodeOutputRecords:
        '238 NodeRecordHandle allocateNodeOutputRecords(NodeHandle output, i32 numRecords, const i1 perThread)',
      GetNodeRecordPtr: '239 T getNodeRecordPtr(NodeRecordHandle recordhandle, i32 arrayIndex) readnone for struct',
      IncrementOutputCount: '240 void incrementOutputCount(NodeHandle output, i32 count, const i1 perThread)',
      OutputComplete: '241 void outputComplete(NodeRecordHandle output)',
      GetInputRecordCount: '242 i32 getInputRecordCount(NodeRecordHandle input) readonly',
      FinishedCrossGroupSharing: '243 i1 finishedCrossGroupSharing(NodeRecordHandle input)',
      CreateNodeOutputHandle: '247 NodeHandle createNodeOutputHandle(const i32 MetadataIdx) readnone',
      IndexNodeHandle: '248 NodeHandle indexNodeHandle(NodeHandle NodeOutputHandle, i32 ArrayIndex) readnone',
      AnnotateNodeHandle: '249 NodeHandle annotateNodeHandle(NodeHandle node, const NodeInfo props) readnone',
      CreateNodeInputRecordHandle: '250 NodeRecordHandle createNodeInputRecordHandle(const i32 MetadataIdx) readnone',
      AnnotateNodeRecordHandle:
        '251 NodeRecordHandle annotateNodeRecordHandle(NodeRecordHandle noderecord, const NodeRecordInfo props) readnone',
      NodeOutputIsValid: '252 i1 nodeOutputIsValid(NodeHandle output) readonly',
      GetRemainingRecursionLevels: '253 i32 getRemainingRecursionLevels() readonly',
    },
  },
] as const satisfies readonly Family[];
