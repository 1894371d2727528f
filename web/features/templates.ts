/** A scene's `templates`, and nodes that are described by a `template`. */
import { addFeature } from '../add-feature.js';
import { fillInstance } from '../scene/instances.js';
import { templatesOf } from '../scene/templates.js';

addFeature({
  services: {
    declareTemplates: (world, node, list) => templatesOf(world).declare(node, list),
    fillInstance,
  },
});
