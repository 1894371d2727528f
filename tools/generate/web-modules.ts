import { enumsModule, functionsModule, structsModule } from './binding/typescript.ts';
import { Build, leanBuild, limitsModule } from './builds.ts';
import { hintsModule } from './hints.ts';
import { keysModule, tableModule, typesModule } from './typescript.ts';

/** The files of web/generated. */
export const webModules = (): Record<string, string> => ({
  'components.ts': typesModule(),
  'enums.ts': enumsModule(),
  'functions.ts': functionsModule(),
  'structs.ts': structsModule(),
  'hints.ts': hintsModule(),
  'keys.ts': keysModule(),
  'table.ts': tableModule(new Build(false)),
  'lean-limits.ts': limitsModule(leanBuild),
  'lean-table.ts': tableModule(leanBuild),
});
