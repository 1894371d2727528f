/** TextMeshPro's named styles, which are tags that go before and after a text. */
import { TenterError } from '../core/errors.js';
import { orError } from './attempts.js';
import type { NodeConversion } from './conversion.js';
import type { Field, UnityObject } from './objects.js';
import { mainObject } from './unity-file.js';

/** The hash code of the style named Normal. */
const normal = -1183493901;

function defaultSheet({ project }: NodeConversion): UnityObject | undefined {
  const sheet = orError(() => {
    const settings = { guid: project.guidOfFile('TMP Settings.asset'), fileId: mainObject };
    const { asset } = project.object(settings, 'settings').get('m_defaultStyleSheet');
    return asset && project.object(asset, 'style sheet');
  });
  return sheet instanceof TenterError ? undefined : sheet;
}

/** The label's own sheet comes before the project's. */
function findStyle(at: NodeConversion, label: UnityObject, test: (style: Field) => boolean) {
  const own = at.withAsset(label.get('m_StyleSheet'), (asset) =>
    at.project.object(asset, 'style sheet'),
  );
  const inSheet = (sheet?: UnityObject) => sheet?.get('m_StyleList').list.find(test);
  const style = inSheet(own) ?? inSheet(defaultSheet(at));
  return style && [style.at('m_OpeningDefinition').text, style.at('m_ClosingDefinition').text];
}

/** The opening and closing tags of the style that the whole label has. */
export function labelStyle(at: NodeConversion, label: UnityObject): string[] {
  const hash = label.get('m_TextStyleHashCode').number();
  if (!hash || hash === normal) return [];
  const tags = findStyle(at, label, (style) => style.at('m_HashCode').number() === hash);
  if (!tags) at.note('asset', `the text style ${hash} is in no style sheet of the project`);
  return tags ?? [];
}

/** Styles may use one another, and could do so without end. */
const deepest = 4;
const mostTags = 1000;

const styleOrLiteral = /<noparse>[\s\S]*?(?:<\/noparse>|$)|<style="?([^<>"]*)"?>|(<\/style>)/gi;

/** Replaces each `<style>` tag with its definition. */
export function withStylesExpanded(at: NodeConversion, label: UnityObject, text: string): string {
  let room = mostTags;
  const expand = (part: string, depth: number): string => {
    const closings: string[] = [];
    return part.replace(styleOrLiteral, (tag, name?: string, end?: string) => {
      if (end) return closings.pop() ?? '';
      if (name === undefined) return tag;
      const isNamed = (style: Field) =>
        style.at('m_Name').text.toLowerCase() === name.toLowerCase();
      const tags = depth < deepest && room-- > 0 && findStyle(at, label, isNamed);
      if (!tags) at.note('asset', `the text style ${name} is in no style sheet of the project`);
      const [opening = '', closing = ''] = (tags || []).map((each) => expand(each, depth + 1));
      closings.push(closing);
      return opening;
    });
  };
  return expand(text, 0);
}
