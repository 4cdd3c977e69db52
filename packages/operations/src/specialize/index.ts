export { checkSettings, type Settings, type SettingValue } from './settings';
export { type Specialized, specialize } from './specialize';
