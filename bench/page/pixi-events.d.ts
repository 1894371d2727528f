/** pixi.js/events, which has no types. It is imported for its effect on containers alone. */
declare module 'pixi-events';
