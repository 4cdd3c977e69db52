/** How SRCI and PDBI store their content. */
export const Compression = { None: 0, Zlib: 1 } as const;
