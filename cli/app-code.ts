import { errors } from '../properties/limits.ts';
import { messageOf } from '../web/core/errors.ts';

/** A scene may name materials and custom functions that only its app defines. That is no fault. */
export const awaitsCode = (error: unknown): boolean =>
  [errors.noMaterial, errors.notDefined].some((reason) => messageOf(error).endsWith(reason));
