const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The bits of a double, as LLVM prints a float or double that has no short decimal form. */
export function printFloatBits(bits: bigint): string {
  return `0x${bits.toString(16).toUpperCase()}`;
}

/**
 * A float or double constant: decimal when that reads back as the same double, and otherwise the double's bits.
 * LLVM 3.7, which DXIL uses, tries seven significant digits, and LLVM 22 six.
 */
export function printFloat(value: number, digits: 6 | 7): string {
  const decimal = Number.isFinite(value) ? value.toExponential(digits - 1) : '';
  if (decimal !== '' && Number(decimal) === value) {
    const mark = decimal.indexOf('e');
    const mantissa = `${Object.is(value, -0) ? '-' : ''}${decimal.slice(0, mark)}${digits === 6 ? '0' : ''}`;
    return `${mantissa}e${decimal[mark + 1]}${decimal.slice(mark + 2).padStart(2, '0')}`;
  }
  scratch.setFloat64(0, value);
  return printFloatBits(scratch.getBigUint64(0));
}
