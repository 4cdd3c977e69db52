export {
  type BatchCodeOptions,
  type CodeNoticeCode,
  type CodeOptions,
  generateBufferCode,
  generateCode,
  generateCombinedCode,
  generateSeparateCode,
  type NamedShader,
  type ShaderInterface,
} from './generate';
export { type CodeLanguage, codeLanguages } from './languages';
