import type { Family } from '../family';

/** Operations across the lanes of a wave or a quad. */
export const waves = [
  {
    flags: ['WaveOps'],
    operations: {
      WaveIsFirstLane: '110 i1 waveIsFirstLane()',
      WaveGetLaneIndex: '111 i32 waveGetLaneIndex() readonly',
      WaveGetLaneCount: '112 i32 waveGetLaneCount() readnone',
      WaveAnyTrue: '113 i1 waveAnyTrue(i1 cond)',
      WaveAllTrue: '114 i1 waveAllTrue(i1 cond)',
      WaveActiveAllEqual:
        '115 i1<T> waveActiveAllEqual(T value) for f16 f32 f64 i1 i8 i16 i32 i64 vf16 vf32 vf64 vi1 vi8 vi16 vi32 vi64',
      WaveActiveBallot: '116 fouri32 waveActiveBallot(i1 cond)',
      WaveReadLaneAt:
        '117 T waveReadLaneAt(T value, i32 lane) for f16 f32 f64 i1 i8 i16 i32 i64 vf16 vf32 vf64 vi1 vi8 vi16 vi32 vi64',
      WaveReadLaneFirst:
        '118 T waveReadLaneFirst(T value) for f16 f32 f64 i1 i8 i16 i32 i64 vf16 vf32 vf64 vi1 vi8 vi16 vi32 vi64',
      WaveActiveOp:
        '119 T waveActiveOp(T value, const i8 op, const i8 sop) for f16 f32 f64 i1 i8 i16 i32 i64 vf16 vf32 vf64 vi1 vi8 vi16 vi32 vi64',
      WaveActiveBit: '120 T waveActiveBit(T value, const i8 op) for i8 i16 i32 i64 vi8 vi16 vi32 vi64',
      WavePrefixOp:
        '121 T wavePrefixOp(T value, const i8 op, const i8 sop) for f16 f32 f64 i8 i16 i32 i64 vf16 vf32 vf64 vi8 vi16 vi32 vi64',
      WaveAllBitCount: '135 i32 waveAllOp(i1 value)',
      WavePrefixBitCount: '136 i32 wavePrefixOp(i1 value)',
    },
  },
  {
    stages: ['Pixel', 'Compute', 'Library', 'Mesh', 'Amplification', 'Node'],
    flags: ['WaveOps'],
    operations: {
      QuadReadLaneAt:
        '122 T quadReadLaneAt(T value, i32 quadLane) for f16 f32 f64 i1 i8 i16 i32 i64 vf16 vf32 vf64 vi1 vi8 vi16 vi32 vi64',
      QuadOp: '123 T quadOp(T value, const i8 op) for f16 f32 f64 i8 i16 i32 i64 vf16 vf32 vf64 vi8 vi16 vi32 vi64',
    },
  },
  {
    since: 5,
    flags: ['WaveOps'],
    operations: {
      WaveMatch: '165 fouri32 waveMatch(T value) for f16 f32 f64 i8 i16 i32 i64 vf16 vf32 vf64 vi8 vi16 vi32 vi64',
      WaveMultiPrefixOp:
        '166 T waveMultiPrefixOp(T value, i32 mask0, i32 mask1, i32 mask2, i32 mask3, const i8 op, const i8 sop) for f16 f32 f64 i8 i16 i32 i64 vf16 vf32 vf64 vi8 vi16 vi32 vi64',
      WaveMultiPrefixBitCount: '167 i32 waveMultiPrefixBitCount(i1 value, i32 mask0, i32 mask1, i32 mask2, i32 mask3)',
    },
  },
  {
    since: 7,
    linkedSince: 0,
    stages: ['Pixel', 'Compute', 'Library', 'Mesh', 'Amplification', 'Node'],
    flags: ['WaveOps'],
    operations: {
      QuadVote: '222 i1<T> quadVote(i1 cond, const i8 op) for i1',
    },
  },
  {
    since: 10,
    stages: ['Compute', 'Mesh', 'Amplification', 'Node'],
    flags: ['WaveOps', 'RequiresGroup'],
    operations: {
      GetGroupWaveIndex: '0x80000001 i32 getGroupWaveIndex() readnone',
      GetGroupWaveCount: '0x80000002 i32 getGroupWaveCount() readnone',
    },
  },
] as const satisfies readonly Family[];
