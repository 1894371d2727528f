// Real projects, which are not in this repository. TENTER_UNITY_SAMPLES names their folder.
import { join } from 'node:path';
import { importUnity, readFolder } from 'tenter/unity';

const folder = process.env.TENTER_UNITY_SAMPLES;

export const skip = !folder && 'TENTER_UNITY_SAMPLES is not set';

const imports = new Map();

/** `path` starts with the project's folder. */
export function importSample(path) {
  const [project, ...rest] = path.split('/');
  if (!imports.has(path)) {
    imports.set(
      path,
      importUnity(readFolder(join(folder, project)), { entries: [rest.join('/')] }),
    );
  }
  return imports.get(path);
}

/** Each entry file, with the number of its RectTransforms once prefabs are expanded. */
export const entries = {
  'techmania/Assets/Scenes/Main Menu.unity': 1428,
  'techmania/Assets/Scenes/Editor.unity': 1903,
  'techmania/Assets/Scenes/Game.unity': 405,
  'techmania/Assets/Scenes/Result.unity': 207,
  'techmania/Assets/Scenes/Material Design Playground.unity': 282,
  'techmania/Assets/Scenes/Internationalization Playground.unity': 5,
  'techmania/Assets/Prefabs/UI/Confirm Dialog.prefab': 23,
  'techmania/Assets/Prefabs/UI/Select Track Panel.prefab': 190,
  'listonos/com.listonos.jammenu/Assets/Scenes/JamMenu.unity': 25,
  'listonos/com.listonos.jammenu/Assets/Scenes/JamMenuWithAudio.unity': 51,
  'listonos/com.listonos.jammenu/Assets/Scenes/JamMenuCredits.unity': 9,
  'listonos/com.listonos.timesystem/Assets/Prefabs/TimeControls.prefab': 10,
  'listonos/com.listonos.ui/Runtime/Assets/Prefabs/ButtonWithShortcut.prefab': 3,
  'listonos/com.listonos.ui/Runtime/Assets/Prefabs/Toggle.prefab': 3,
  'note-editor/Assets/Scenes/NoteEditor.unity': 152,
  'note-editor/Assets/Prefabs/SettingsView.prefab': 11,
  'note-editor/Assets/Plugins/UniRx/Examples/Sample12Scene.unity': 17,
  'note-editor/Assets/Plugins/UniRx/Examples/Sample13Scene.unity': 12,
  'fungus/Assets/Fungus/Resources/Prefabs/SayDialog.prefab': 7,
  'fungus/Assets/Fungus/Resources/Prefabs/MenuDialog.prefab': 18,
  'fungus/Assets/FungusExamples/FungusLua/Narrative/NarrativeExample.unity': 24,
  'fungus/Assets/FungusExamples/EnterName/EnterName.unity': 8,
  'cyan-stars/Assets/BundleRes/Scenes/ChartEditor.unity': 663,
  'cyan-stars/Assets/BundleRes/Prefabs/MapSelectionUI/MapSelectionPanel.prefab': 74,
  'cyan-stars/Assets/BundleRes/Prefabs/ScoreSettlementUI/ScoreSettlementPanel.prefab': 64,
  'cyan-stars/Assets/BundleRes/Prefabs/MusicGameUI/MusicGamePausePanel.prefab': 11,
  'cyan-stars/Assets/BundleRes/Prefabs/ChartEditor/弹窗Canvas.prefab': 5,
  'math-muncher/Assets/SimpleMenu/Prefabs/MenuVariants/EndMenu.prefab': 26,
  'math-muncher/Assets/Scenes/Home.unity': 147 + 1, // a plain Transform holds some of them
};

/** Of a node or of its description. */
export const subtree = (node) => [node, ...(node.children ?? []).flatMap(subtree)];
