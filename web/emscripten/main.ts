/** The script that tenter_browser adds to a C program: the other side of src/browser/attachment.c. */
import '../index.js'; // for its features
import type { Import, Imports } from '../core/core.js';
import { messageOf, TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { features } from '../core/features.js';
import { checkBrowser } from '../core/support.js';
import type { ProgramImports } from '../generated/functions.js';
import { clusterImports } from '../gl/cluster-imports.js';
import { imageImports } from '../gl/image-imports.js';
import { prepareColors } from '../scene/color.js';
import { headlessSurface } from '../surface/surface.js';
import { UI } from '../ui.js';
import { registerWidgets } from '../widgets/register.js';
import type { Program } from './program.js';
import { ProgramSurface } from './program-surface.js';
import { ProgramWorld } from './program-world.js';
import { sceneImports } from './scenes.js';

const mapImports = (imports: object, wrap: (call: Import, name: string) => Import) =>
  Object.fromEntries(Object.entries(imports).map(([name, call]) => [name, wrap(call, name)]));

/** They run inside tn_gl_draw, in whichever context the program has made current. */
function uploadImports(program: Program, world: ProgramWorld): Imports {
  const now = (): Imports => {
    const gl = program.context() as WebGL2RenderingContext;
    return { ...imageImports(gl, world), ...clusterImports(gl, world) };
  };
  return {
    uploadTexture: (...args) => now().uploadTexture?.(...args),
    uploadClusters: (...args) => now().uploadClusters?.(...args),
  };
}

/** What a call of the program's throws becomes its tn_error_message. */
const refusing =
  (world: ProgramWorld, call: Import): Import =>
  (...args) => {
    try {
      return call(...args);
    } catch (error) {
      world.lend([messageOf(error)], world.exports.refuse);
      return 0;
    }
  };

/** Gives what C calls, from now until the UI is destroyed. */
function attach(
  program: Program,
  world: ProgramWorld,
  scratch: Pointer,
  handlesInput: boolean,
): Imports & Partial<ProgramImports> {
  checkBrowser();
  const gl = handlesInput ? program.context() : undefined;
  if (handlesInput && !gl) {
    throw new TenterError('tn_attach_browser: handles_input needs a current WebGL2 context');
  }
  world.begin(scratch);
  const ui = new UI(world);
  world.draws = 'document' in globalThis;
  world.errorListeners.add((error) => {
    if (!world.lend([messageOf(error)], world.exports.reportError)) console.error(error);
  });
  ui.surface = gl ? new ProgramSurface(ui, gl) : headlessSurface(world);
  registerWidgets();
  // Colour names are read at once, but for a browser or Node that first needs a parser.
  const ready = prepareColors().then(() => world.text.refresh());
  world.text.refresh();
  return {
    ...Object.assign(ui.imports, ...features.map(({ start }) => start?.(world))),
    ...uploadImports(program, world),
    ...mapImports(sceneImports(world, ready), (call) => refusing(world, call)),
    frameAround(dt) {
      world.libraries.templates?.sweep(); // of the scenes that the program has destroyed
      ui.frame(dt);
    },
    detach() {
      if (world.openCalls) {
        queueMicrotask(() => program.exports.finishDestroying?.());
        return false;
      }
      ui.destroy();
      world.detach();
      return true;
    },
  };
}

/** Gives the function that serves every import of src/bridge and src/browser. */
export function serve(program: Program): (name: string, args: number[]) => unknown {
  let importFor: ((name: string) => Import) | undefined;
  return (name, args) => {
    if (name !== 'attach') return importFor?.(name)(...args);
    const [scratch = 0, handlesInput] = args;
    const world = new ProgramWorld(program);
    return refusing(world, () => {
      importFor = world.link(attach(program, world, scratch, !!handlesInput));
      return true;
    })();
  };
}
