export { alignToWord, equalBytes, hasMagic, printHex, roundUp, viewOf } from './bytes';
export { doubleOfWords, floatOfWord, wordOfFloat } from './floats';
