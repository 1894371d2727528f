/** The other side of src/browser/scenes.c. Each function throws what the program is to be told. */
import { parametersOf } from '../animation/controller.js';
import { faultIn } from '../assets/lazy-json.js';
import type { LoadOptions } from '../assets/loads.js';
import { oneOf } from '../core/checks.js';
import { messageOf, show, TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { bindMethods, type MethodCall } from '../features/event-trigger.js';
import type { ProgramImports } from '../generated/functions.js';
import type {
  AssetNames,
  Assets,
  NodeDescription,
  NodeProperties,
  Scene,
} from '../scene/description.js';
import { UINode } from '../scene/node.js';
import type { ProgramWorld } from './program-world.js';

type Imports = Partial<ProgramImports>;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TenterError(`the json is not valid: ${faultIn(text) ?? messageOf(cause)}`);
  }
}

function loadImports(world: ProgramWorld, ready: Promise<void>): Imports {
  const { exports, ui } = world;
  const textOrNone = (address: Pointer) => (address ? world.textAt(address) : undefined);

  async function load(node: UINode | null, url = '', json: string | undefined, to: LoadOptions) {
    await ready;
    if (json === undefined) return ui.load(url, to);
    const parsed = parse(json);
    // A string would be taken for the address of a scene.
    if (!node) return ui.load((typeof parsed === 'string' ? [parsed] : parsed) as Scene, to);
    await node.loadAssets(parsed as Assets, to);
    return node;
  }

  return {
    load(node, url, json, baseUrl, onEnd, onProgress, user) {
      if (node && (url || !json)) throw new TenterError('tn_load_assets needs json, and no url');
      if (!url === !json) throw new TenterError('tn_load_scene needs either a url or json');
      const options: LoadOptions = { baseUrl: textOrNone(baseUrl) };
      if (onProgress) options.onProgress = (share) => exports.advanceLoad(onProgress, share, user);
      const end = (loaded: Pointer, error?: string) =>
        world.lend([error], (text = 0) => exports.endLoad(onEnd, loaded, text, user));
      load(world.optionalHandle(node), textOrNone(url), textOrNone(json), options)
        .then((loaded) => loaded.live('the scene'))
        .then(
          (loaded) => onEnd && end(loaded),
          (error) => world.isDestroyed || (onEnd ? end(0, messageOf(error)) : world.report(error)),
        );
      return true;
    },
  };
}

function methodImports(world: ProgramWorld): Imports {
  const callerOf =
    (method: Pointer, name: string, user: Pointer) =>
    (argument: unknown, { event, target }: MethodCall): void => {
      const node = argument instanceof UINode ? argument : undefined;
      const number = typeof argument === 'number' || argument === true ? Number(argument) : 0;
      const string = typeof argument === 'string' ? argument : undefined;
      const json = JSON.stringify(node ? null : (argument ?? null));
      world.lend([name, string, json], (nameAt = 0, stringAt = 0, jsonAt = 0) =>
        world.exports.callMethod(
          method,
          nameAt,
          event.node.pointer,
          target?.pointer ?? 0,
          number,
          stringAt,
          node?.pointer ?? 0,
          jsonAt,
          user,
        ),
      );
    };
  return {
    bindMethod(node, nameAt, method, user) {
      const name = world.textAt(nameAt);
      bindMethods(world.handle(node), { [name]: callerOf(method, name, user) });
      return true;
    },
    unboundMethods: (node) => world.copyOut(bindMethods(world.handle(node), {}).join(', ')),
  };
}

function nameImports(world: ProgramWorld): Imports {
  const { libraries, animation } = world;
  const unknown = (node: Pointer, subject: string, name: string, names: string[]) => {
    const expected = names.length ? oneOf(...names).expected : 'a name, but there are none';
    return world.errorAt(node, unexpected(subject, name, expected));
  };
  return {
    findNamed(node, nameAt, isFont) {
      const [kind, name] = [isFont ? 'fonts' : 'sprites', world.textAt(nameAt)] as const;
      const asset = libraries.find(node, kind, name);
      if (asset) return asset.pointer;
      const known = libraries.names(kind);
      const expected = `the name of one of the scene's ${kind}`;
      const listed = known.length ? `: ${show(known)}` : ', but there are none';
      throw world.errorAt(node, unexpected('the name', name, expected + listed));
    },
    findInController(node, nameAt, isState) {
      const controller = animation.clips.controllerOf(node);
      if (!controller) throw world.errorAt(node, 'has no animator.controller from a scene file');
      const names = isState ? controller.names : Object.keys(parametersOf(controller));
      const name = world.textAt(nameAt);
      if (names.includes(name)) return names.indexOf(name) + 1;
      throw unknown(node, isState ? 'the state' : 'the parameter', name, names);
    },
    animationEventName(node, id) {
      const event = animation.clips.clipsOf(node)?.events[id];
      if (event) return world.copyOut(event.name);
      throw world.errorAt(node, "the event is not an animationEvent of a scene file's clip");
    },
  };
}

/** Loads wait for `ready`. */
export const sceneImports = (world: ProgramWorld, ready: Promise<void>): Imports => ({
  ...loadImports(world, ready),
  ...methodImports(world),
  ...nameImports(world),
  addJson: (parent, json) =>
    world
      .handle(parent)
      .add(parse(world.textAt(json)) as NodeDescription)
      .live('the new node'),
  setJson: (node, json) => !!world.handle(node).set(parse(world.textAt(json)) as NodeProperties),
  updateJson: (node, json) =>
    !!world.handle(node).update(parse(world.textAt(json)) as NodeDescription),
  unloadAssets(node, json) {
    world.handle(node).unloadAssets(json ? (parse(world.textAt(json)) as AssetNames) : undefined);
    return true;
  },
  toJson: (node) => world.copyOut(JSON.stringify(world.handle(node))),
});
