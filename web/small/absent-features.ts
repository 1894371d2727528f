/** What stands in for each feature in tenter/core. Importing the feature replaces it. */
import { errors } from '../../properties/limits.js';
import { addFeature } from '../add-feature.js';
import { TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import { rightToLeft } from '../text/analysis.js';

/** Without a `feature`, only `tenter` has it. */
const advice = (subject: string, feature?: string): string =>
  `${subject} ${feature ? `needs a feature of tenter/core; add import 'tenter/core/${feature}'` : errors.notInBuild}`;

const refusal = (subject: string, feature?: string) => (): never => {
  throw new TenterError(advice(subject, feature));
};

const refusalAt =
  (subject: string, feature?: string) =>
  (world: World, node: Pointer): never => {
    throw world.errorAt(node, advice(subject, feature));
  };

const fullOnly = (owner: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, refusal(`${owner}.${name}`)]));

addFeature({
  ui: {
    ...fullOnly('ui', 'setCamera', 'setWorldMatrix', 'setTarget', 'wrapTexture', 'draw'),
    timeline: refusal('ui.timeline', 'timelines'),
    get rayBlocker() {
      return null;
    },
    set rayBlocker(_) {
      refusal('ui.rayBlocker')();
    },
  },
  node: {
    ...fullOnly('node', 'play'),
    loadAssets: refusal('node.loadAssets', 'assets'),
    unloadAssets: refusal('node.unloadAssets', 'assets'),
    get raycastFilter() {
      return null;
    },
    set raycastFilter(_) {
      refusal('node.raycastFilter')();
    },
    update: refusal('node.update', 'update'),
    toJSON: refusal('node.toJSON', 'saving'),
  },
  components: {
    eventTrigger: { beforeAdding: refusalAt('eventTrigger', 'event-trigger') },
    accessibility: {
      beforeAdding(world, node) {
        if (!world.wantsMirror) return;
        const otherwise = 'or pass accessibility: false to do without screen readers';
        throw world.errorAt(node, `${advice('accessibility')}, ${otherwise}`);
      },
    },
    text: {
      beforeWriting(world, node, { label }, value) {
        if (label === 'text.isRightToLeftText' ? value : rightToLeft.test(`${value}`))
          refusalAt(`${label}: right-to-left text`, 'bidi')(world, node);
      },
    },
  },
  services: {
    startUpdates: refusal('update', 'update'),
    declareTemplates: refusalAt('templates', 'templates'),
    fillInstance: refusalAt('template', 'templates'),
    assetsWithin: () => [],
    declareOnNode: refusalAt('assets', 'assets'),
    clipStep: refusalAt('a clip'),
    markLevels() {},
    startShared: refusal('createUI: gl'),
  },
});
