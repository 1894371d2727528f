/** The members of the global `Tenter` that dist/tenter.standalone.js defines. */
export * from '../element/index.js';
export * from '../index.js';
export * as widgets from '../widgets/index.js';
