/** Imports Unity's scenes, prefabs and packages. It works in Node and in browsers. */
export { readFolder } from './folder.js';
export { formatScene } from './format-scene.js';
export { formatTypes } from './format-types.js';
export { type ImportedScene, type ImportOptions, importUnity, type UnityImport } from './import.js';
export { importPackage, type PackageData, readPackage } from './package.js';
export type { UnityFiles } from './project.js';
export { formatReport, type Note, type NoteKind, type ReportOptions } from './report.js';
export { embedFiles } from './sources.js';
export { createViewer, type Viewer, type ViewerOptions } from './viewer.js';
