import { createThreeUI } from 'tenter/three';
import { button, label, panel, toggle } from 'tenter/widgets';
import { Raycaster, Timer } from 'three';
import { addCrystal, bloom, camera, carousel, composer, pillar, renderer } from './world.js';

const ui = await createThreeUI(renderer, { camera });
ui.blockRays(new Raycaster(), pillar);
const hud = await ui.load({ version: 1, root: {} });

const colors = { Ruby: '#ff5a6e', Jade: '#30e090', Topaz: '#ffb030' };
const crystals = [];
for (const [name, color] of Object.entries(colors)) {
  const mesh = addCrystal(color, (crystals.length * 2 * Math.PI) / 3);
  const tag = await ui.load({
    version: 1,
    root: {
      canvas: { renderMode: 'worldSpace', faceCamera: true },
      anchoredPosition: [0, 1],
      localScale: [0.018, 0.018],
    },
  });
  const crystal = { mesh, tag };
  tag.add(button({ text: name, onClick: () => setShown([crystal], false) }));
  ui.attach(tag, mesh);
  crystals.push(crystal);
}

const status = hud.add({});

function setShown(changed, isShown) {
  for (const { mesh, tag } of changed) mesh.visible = tag.active = isShown;
  const collected = crystals.filter(({ mesh }) => !mesh.visible).length;
  status.update(
    panel({
      anchorMin: [0, 1],
      anchorMax: [0, 1],
      pivot: [0, 1],
      anchoredPosition: [12, -12],
      width: 180,
      children: [
        label({ text: `Crystals: ${collected} of 3`, accessibility: { live: 'polite' } }),
        toggle({ text: 'Bloom', value: bloom.enabled, onChange: (isOn) => (bloom.enabled = isOn) }),
        collected === 3 && button({ text: 'Play again', onClick: () => setShown(crystals, true) }),
      ],
    }),
  );
}
setShown(crystals, true);

const timer = new Timer();
renderer.setAnimationLoop(() => {
  const dt = Math.min(timer.update().getDelta(), 0.1);
  carousel.rotation.y += 0.2 * dt;
  composer.render(dt);
  ui.frame(dt);
});
