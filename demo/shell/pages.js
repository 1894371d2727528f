/**
 * Each page is a folder. Its view.html fills the window, and then `start` of its main.js runs.
 * `files` are its others, for the source viewer.
 * @type {{ folder: string, title: string, files: string[] }[]}
 */
export const pages = [
  {
    folder: 'game',
    title: 'Game',
    files: [
      ...['../hud.json', 'abilities.js', 'animate.js', 'apply.js', 'arrange.js', 'card.js'],
      ...['chat.js', 'drag-and-drop.js', 'inventory.js', 'items.js', 'items.json', 'keys.js'],
      ...['language.js', 'layouts.js', 'menu.js', 'mirror.js', 'paint.js', 'phrases.json'],
      ...['preferences.js', 'scrolling.js', 'settings.js'],
    ],
  },
  {
    folder: 'motion',
    title: 'Motion',
    files: ['reward.js', 'reward-screen.js', 'purse.js', 'map.js', 'joystick.js'],
  },
  { folder: 'world', title: '3D world', files: ['glade.js', 'golems.js', 'hud.js', 'shrine.js'] },
  {
    folder: 'gallery',
    title: 'Gallery',
    files: [
      'exhibit.js',
      'images.js',
      'masks.js',
      'blending.js',
      'layers.js',
      'effects.js',
      'text.js',
      'scripts.js',
      'touch.js',
      'extensions.js',
    ],
  },
  { folder: 'scaler', title: 'Scaler', files: ['devices.js', 'formula.js', 'style.css'] },
  { folder: 'batching', title: 'Batching', files: ['scenes.js', 'style.css'] },
  { folder: 'stress', title: 'Stress', files: ['workloads.js'] },
  {
    folder: 'playground',
    title: 'Playground',
    files: ['menu.json', 'anchors.json', 'shop.json', 'style.css'],
  },
  { folder: 'unity', title: 'Unity import', files: ['style.css'] },
];
