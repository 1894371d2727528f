import { tableKeys } from '../generated/keys.js';

const keys = new Set([
  ...tableKeys,
  'offsetMin',
  'offsetMax',
  'effects',
  'on',
  'children',
  'key',
  'keep',
]);

export const isNodeKey = (key: string): boolean => keys.has(key);
