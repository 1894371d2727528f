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
      ...['../hud.json', 'abilities.js', 'animate.js', 'arrange.js', 'card.js', 'chat.js'],
      ...[
        'drag-and-drop.js',
        'inventory.js',
        'items.js',
        'items.json',
        'language.js',
        'menu.js',
        'mirror.js',
      ],
      ...['phrases.json', 'preferences.js', 'settings.js'],
    ],
  },
  { folder: 'world', title: '3D world', files: ['glade.js', 'golems.js', 'hud.js', 'shrine.js'] },
  {
    folder: 'gallery',
    title: 'Gallery',
    files: [
      'exhibit.js',
      'images.js',
      'masks.js',
      'effects.js',
      'text.js',
      'scripts.js',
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
