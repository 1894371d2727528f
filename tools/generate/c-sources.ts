/** CMake runs this, with the folder to write to as its argument. */

import { glueFiles } from './binding/glue.ts';
import { buildHeader } from './builds.ts';
import { idsHeader, structsHeader, tableSource } from './c.ts';
import { defaultFontSource } from './default-font.ts';
import { shadersHeader } from './shaders.ts';
import { writeFiles } from './write.ts';

writeFiles(process.argv[2] ?? '.', {
  'tenter_ids.h': idsHeader(),
  'build.h': buildHeader(),
  'component_structs.h': structsHeader(),
  'property_table.c': tableSource(),
  'default_font.c': defaultFontSource(),
  'shaders.h': shadersHeader(),
  ...glueFiles(),
});
