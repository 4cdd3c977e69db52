/** An array of 32-bit numbers that threads can share. */
export const sharedWords = (length: number): Uint32Array => new Uint32Array(new SharedArrayBuffer(4 * length));

/** A growing list of 32-bit numbers. A long plain array would make the engine grow its heap for good. */
export class WordList {
  private words = sharedWords(16);
  private length = 0;

  push(word: number): void {
    if (this.length === this.words.length) {
      const larger = sharedWords(4 * this.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words[this.length++] = word;
  }

  toArray(): Uint32Array {
    return this.words.subarray(0, this.length);
  }
}
