const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The float that has these bits. */
export function floatOfWord(word: number): number {
  scratch.setUint32(0, word);
  return scratch.getFloat32(0);
}

/** The bits of the nearest float. */
export function wordOfFloat(value: number): number {
  scratch.setFloat32(0, value);
  return scratch.getUint32(0);
}

/** The double that has these bits. */
export function doubleOfWords(low: number, high: number): number {
  scratch.setUint32(0, high);
  scratch.setUint32(4, low);
  return scratch.getFloat64(0);
}
