declare module 'virtual:examples' {
  /** Every example, one after the other, as base64 of gzip. */
  export const packed: string;
  export const sizes: [name: string, size: number][];
}
