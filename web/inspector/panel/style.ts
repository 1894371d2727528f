export const css = `
:host { all: initial; display: contents }
* { box-sizing: border-box; min-width: 0 }
[hidden] { display: none !important }
.overlay { position: fixed; inset: 0; width: 100%; height: 100%; z-index: 2147483646; pointer-events: none }
.overlay.picking { pointer-events: auto; cursor: crosshair }

aside, .editor {
  --back: #171a21; --raised: #20242e; --well: #0f1116; --line: #2e3441;
  --text: #dfe4ee; --dim: #9aa5b8; --accent: #6ea8ff; --chosen: #24407a; --driven: #d0a5ff;
  background: var(--back); color: var(--text); color-scheme: dark; accent-color: var(--accent);
  font: 12px / 1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; direction: ltr;
  scrollbar-color: #3c4455 transparent;
}
aside {
  position: fixed; z-index: 2147483647; inset: calc(var(--top) + 8px) 8px 8px auto; width: 380px;
  display: flex; flex-direction: column; overflow: hidden;
  border: 1px solid var(--line); border-radius: 10px; box-shadow: 0 10px 36px #0008;
}
aside.moved { right: auto; left: 8px }
aside.folded { bottom: auto; width: auto }
aside.folded > :not(header) { display: none }
@media (max-width: 640px) {
  aside { inset: auto 6px 6px; width: auto; height: 58% }
  aside.moved { inset: calc(var(--top) + 6px) 6px auto }
  aside.folded { height: auto }
  aside.folded:not(.moved) { bottom: 6px }
}

button, input, select, textarea { font: inherit; color: inherit; margin: 0 }
button { flex: none; padding: 3px 10px; background: var(--raised); border: 1px solid var(--line); border-radius: 6px; cursor: pointer }
button:hover { border-color: #4a5468 }
button[aria-pressed=true] { background: var(--chosen); border-color: var(--accent) }
button.icon { width: 24px; height: 24px; padding: 0; background: none; border-color: transparent; color: var(--dim); font-size: 15px; line-height: 1 }
button.icon:hover { color: var(--text); background: #ffffff14 }
button.link { max-width: 100%; padding: 0; background: none; border: 0; color: var(--accent); text-align: left }
button.link:hover { text-decoration: underline }
input, select, textarea { width: 100%; height: 22px; padding: 1px 6px; background: var(--well); border: 1px solid var(--line); border-radius: 5px }
textarea { height: auto; min-height: 22px; max-height: 120px; field-sizing: content; resize: none }
input[type=number] { appearance: textfield }
input::-webkit-inner-spin-button { display: none }
input[type=checkbox] { flex: none; width: 14px; height: 14px }
input[type=color] { flex: none; width: 22px; padding: 0; cursor: pointer }
input::-webkit-color-swatch-wrapper { padding: 2px }
input::-webkit-color-swatch { border: 0; border-radius: 3px }
input[type=range] { appearance: none; height: 4px; padding: 0; background: var(--line); border: 0 }
input[type=search] { height: 26px }
::placeholder { color: #828da1 }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
[aria-invalid] { border-color: #ff6b81; outline-color: #ff6b81 }
.driven { color: var(--driven); border-color: #5b4380; border-style: dashed }

header { display: flex; align-items: center; gap: 4px; padding: 7px 7px 7px 12px; background: var(--raised) }
header b { flex: 1; padding-right: 12px; font-size: 13px; letter-spacing: .02em }
.tabs { display: flex; background: var(--raised); border-bottom: 1px solid var(--line) }
.tabs button { flex: 1; padding: 4px 0 6px; background: none; border: 0; border-bottom: 2px solid transparent; border-radius: 0; color: var(--dim) }
.tabs button:hover { color: var(--text) }
.tabs [aria-selected=true] { color: var(--text); border-color: var(--accent) }
.body, .body > div { flex: 1; display: flex; flex-direction: column; min-height: 0 }
.scrolls { flex: 1; min-height: 0; overflow: auto; overscroll-behavior: contain }
.bar { display: flex; align-items: center; gap: 6px; padding: 8px 10px 0 }
.chips { flex-wrap: wrap; gap: 4px }
.chips button { padding: 1px 9px; border-radius: 12px; font-size: 11px }
.spread { display: flex; align-items: center; justify-content: space-between; gap: 8px }
.note { margin: 10px; color: var(--dim) }
.bar .note { margin: 0 }
.detail { color: var(--dim); font-size: 11px }
.name, .link, .row .detail { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.status { margin: 0; padding: 7px 10px; background: #3a1a22; color: #ffb3bf; overflow-wrap: anywhere }
.status:empty { display: none }

.tree { flex: 0 0 30%; margin-top: 8px; overflow: hidden auto; overscroll-behavior: contain; background: var(--well); border-block: 1px solid var(--line) }
.tree > div { position: relative }
.row { position: absolute; inset-inline: 0; height: 22px; display: flex; align-items: center; padding-right: 10px; cursor: default; user-select: none }
.row:hover, .call:hover { background: #ffffff0d }
.row[aria-selected=true] { background: var(--chosen); --dim: #c3d2ee }
.row .detail { flex: 1; padding-left: 8px; text-align: right }
.row.inactive .name { color: var(--dim); font-style: italic }
.twisty { flex: none; display: grid; place-content: center; width: 18px; height: 22px }
[aria-expanded] > .twisty::before { content: ''; width: 6px; height: 8px; background: var(--dim); clip-path: polygon(0 0, 100% 50%, 0 100%) }
[aria-expanded=true] > .twisty::before { rotate: 90deg }

section { border-bottom: 1px solid var(--line) }
.heading { position: sticky; top: 0; z-index: 1; display: flex; align-items: center; gap: 4px; height: 28px; padding: 0 6px 0 4px; background: var(--raised) }
button.title { flex: 1; display: flex; align-items: center; padding: 0; background: none; border: 0; font-weight: 600 }
.fields { padding: 5px 10px }
.fields:empty, .heading:has([aria-expanded=false]) + .fields { display: none }
.field { display: grid; grid-template-columns: 134px 1fr; align-items: center; gap: 0 6px; min-height: 26px; padding: 2px 0 }
.label { color: var(--dim); line-height: 1.2 }
.group { margin: 6px 0 2px; font-size: 11px; font-weight: 600 }
.parts { display: flex; gap: 3px }
.part { flex: 1; position: relative }
.part i { position: absolute; left: 5px; top: 4px; color: var(--dim); font-size: 10px; font-style: normal }
.part i + input { padding: 1px 1px 1px 15px }
.drivers { grid-column: 1 / -1; display: grid; justify-items: end; font-size: 11px; --accent: var(--driven) }
.adder { width: calc(100% - 20px); height: 26px; margin: 10px }

.calls { flex: 0 1 auto; max-height: 36%; background: var(--well); border-block: 1px solid var(--line) }
button.call { display: flex; align-items: center; gap: 8px; width: 100%; padding: 4px 10px; border: 0; border-radius: 0; text-align: left }
.call[aria-pressed=false]:not(:hover) { background: none }
.call[aria-pressed=true] { --dim: #c3d2ee }
.call b { width: 22px; color: var(--dim); font-weight: 400 }
.call .name { flex: 1 }
.verdict { margin: 10px; padding: 8px 10px; background: var(--raised); border-left: 3px solid var(--accent); border-radius: 4px; overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: 70px 1fr; gap: 4px 8px; margin: 10px }
dt { color: var(--dim) }
dd { margin: 0; overflow-wrap: anywhere }
.links { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; margin: 12px 10px }
.links .link { padding: 1px 7px; background: var(--raised); font-size: 11px }

.chart { margin: 10px 10px 14px }
.plot { display: block; width: 100%; height: 72px; background: var(--well); border-radius: 6px }
.chart:first-child .plot { height: 110px }
table { width: 100%; margin-top: 4px; table-layout: fixed; border-collapse: collapse }
th { color: var(--dim); font-weight: 400; font-size: 11px }
th, td { padding: 1px 0; overflow: hidden; text-align: right; text-overflow: ellipsis; white-space: nowrap }
th:first-child, td:first-child { width: 37%; text-align: left }
.key { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 2px }

.page { display: block; width: calc(100% - 20px); margin: 10px; background: repeating-conic-gradient(#262a34 0 25%, #1b1e26 0 50%) 0 0 / 16px 16px }
.page.zoomed { width: 1024px; image-rendering: pixelated }

.card { margin: 6px 10px; padding: 7px 10px; border: 1px solid var(--line); border-radius: 7px }
.card .spread .link { flex: 0 1 auto; font-weight: 600 }
.reason { margin-top: 3px; color: var(--dim); overflow-wrap: anywhere }
.reason .link { vertical-align: bottom }
.badge { flex: none; padding: 0 8px; background: #3a1a22; color: #ffb3bf; border-radius: 9px; font-size: 11px }
.badge.good { background: #14362f; color: #7fe6d0 }
`;
