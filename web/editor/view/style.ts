/** It comes after the inspector's, whose colours and controls it shares. */
export const css = `
:host { display: block; height: 100%; min-height: 0; container-type: size }
.editor {
  --anchor: #ffc857; --guide: #ff5c8a; --made: #7fe6d0;
  display: grid; height: 100%; overflow: hidden;
  grid-template: 'bar bar bar' auto 'tree stage side' minmax(0, 1fr) 'tree json side' auto
    / 240px minmax(0, 1fr) 316px;
}
@container (max-width: 1040px) { .editor { grid-template-columns: 180px minmax(0, 1fr) 280px } }
.glyph { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round }
button.tool { display: grid; place-content: center; width: 28px; height: 28px; padding: 0; background: none; border-color: transparent; color: var(--dim) }
button.tool:hover { color: var(--text); background: #ffffff14 }
button.tool[aria-pressed=true] { color: var(--accent); background: #6ea8ff1f }
button.tool:disabled { opacity: .35; pointer-events: none }
button.tool[aria-label='Node menu'] .glyph { stroke-width: 2.4 }

.toolbar { grid-area: bar; display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; gap: 4px 12px; padding: 7px 10px 7px 14px; background: var(--raised); border-bottom: 1px solid var(--line) }
.file, .tools { display: flex; align-items: center; gap: 4px }
.file { gap: 12px; font-size: 13px }
.tools.end { justify-content: end }
.device { width: auto; height: 28px; margin-left: 6px }
.state { flex: none; color: var(--dim); font-size: 11px }
.state::before { content: ''; display: inline-block; width: 6px; height: 6px; margin: 0 6px 1px 0; background: #56d6a8; border-radius: 50% }
[data-state=saving]::before { background: var(--dim) }
[data-state=unsaved]::before { background: #ff6b81 }
button.play { display: flex; align-items: center; gap: 5px; height: 28px; margin-left: 6px; padding: 0 13px 0 9px; background: #2f6be0; border: 0; color: #fff; font-weight: 600 }
button.play[aria-pressed=true] { background: #17805c }
.play .glyph { width: 13px; fill: currentColor }

.pane { display: flex; flex-direction: column; min-height: 0 }
.outline { grid-area: tree; border-right: 1px solid var(--line) }
.outline .bar { gap: 2px; padding: 7px 5px 7px 8px }
.outline .bar input { margin-right: 4px }
.tree { position: relative; flex: 1; margin: 0; background: none; border-bottom: 0 }
.tree:focus-visible { outline-width: 1px }
.row .name { flex: 0 1 auto }
.row .detail { flex: 1 1 0; opacity: .8 }
.row.made .name { color: var(--made) }
.rename { position: absolute }
.drop { position: absolute; right: 4px; height: 2px; margin-top: -1px; background: var(--accent); pointer-events: none }
.drop.inside { height: 22px; margin: 0; background: #6ea8ff22; border: 1px solid var(--accent); border-radius: 4px }

.side { grid-area: side; border-left: 1px solid var(--line) }
.side .tabs { background: none }
.side .tabs button { padding: 11px 0 10px }
.field { grid-template-columns: 112px 1fr }
.parts:has(input[type=color]) .part i { display: none }
.parts:has(input[type=color]) .part input { padding: 1px 0; text-align: center }
.sheet .properties { overflow: visible }
.heading b { padding-left: 6px }
.clips { display: flex; padding: 8px 10px; border-bottom: 1px solid var(--line) }
.clips:empty { display: none }
.clips > * { display: flex; align-items: center; gap: 4px; max-width: 100% }
.clips label { margin: 0 4px; color: var(--dim) }
.clips input[type=number] { width: 48px }
.clips .glyph { width: 9px; color: var(--made); fill: currentColor }
.origin { margin: 0; padding: 7px 12px; background: #7fe6d012; color: var(--made) }
.origin:empty { display: none }
.playing :is(.properties, .presets, .options) { opacity: .6 }
.presets { display: flex; align-items: center; gap: 14px; padding: 8px 10px; border-bottom: 1px solid var(--line) }
.presets .grid { flex: none; display: grid; grid-template-columns: repeat(4, 26px) }
.presets button { height: 26px; padding: 2px; background: none; border-color: transparent; fill: #77839a }
.presets button:hover { background: #ffffff14; fill: var(--text) }
.presets button[aria-pressed=true] { background: #ffc8571f; fill: var(--anchor) }
.presets .room { fill: none; stroke: #3f485a }
.presets .detail { display: grid; gap: 4px }
.presets b { color: var(--text); font-size: 12px }
kbd { margin-right: 5px; padding: 0 4px; background: var(--raised); border: 1px solid var(--line); border-radius: 4px; font: inherit }

.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(66px, 1fr)); align-content: start; gap: 4px; margin-top: 8px; padding: 0 8px 8px }
button.tile { display: grid; gap: 3px; padding: 4px; font-size: 11px }
.tile[aria-pressed=false] { background: none; border-color: transparent }
.tile canvas, .sample, .picture { background: repeating-conic-gradient(#303542 0 25%, #262a34 0 50%) 0 0 / 12px 12px }
.tile canvas, .sample { width: 100%; height: 52px; border-radius: 4px; object-fit: contain }
.sample { font: 24px / 52px serif }
.slices { display: grid; gap: 12px; padding: 10px; background: var(--raised); border-top: 1px solid var(--line) }
.slices .parts { align-items: center }
.slices .label { width: 52px }
.picture { position: relative; justify-self: center }
.picture canvas { position: absolute; width: 100%; height: 100% }
.picture i { position: absolute; inset: -6px; touch-action: none; background: linear-gradient(var(--made) 0 0) center no-repeat }
.picture :is(.left, .right) { width: 11px; margin: 0 -5.5px; background-size: 1px 100%; cursor: ew-resize }
.picture :is(.top, .bottom) { height: 11px; margin: -5.5px 0; background-size: 100% 1px; cursor: ns-resize }
.picture i::after { content: ''; position: absolute; inset: 0; width: 7px; height: 7px; margin: auto; background: var(--made); border-radius: 2px }
.picture .left { right: auto } .picture .right { left: auto } .picture .top { bottom: auto } .picture .bottom { top: auto }

.middle { grid-area: stage; position: relative; min-height: 0 }
.stage { position: absolute; inset: 0; overflow: clip; outline: 0; touch-action: none; -webkit-user-select: none; user-select: none; background: radial-gradient(#ffffff14 1px, transparent 1px) 0 0 / 20px 20px, #0d0f13 }
.stage.panning, .stage.panning * { cursor: grab !important }
.screen { position: absolute; background: #262b38; box-shadow: 0 0 0 1px #3a4254, 0 12px 40px #0009 }
.playing .screen { box-shadow: 0 0 0 2px #2fbf8b, 0 12px 40px #0009 }
.screen > canvas, .safe, .gizmo, .stage .overlay { position: absolute; inset: 0; width: 100%; height: 100%; z-index: auto }
.safe { border: 0 solid #ff5c8a26; pointer-events: none }
.gizmo { fill: none; pointer-events: none }
.gizmo .selected, .gizmo .stem { stroke: var(--accent); stroke-width: 1.5 }
.gizmo .parent { stroke: #ffffff38 }
.gizmo .anchors { stroke: var(--anchor); stroke-dasharray: 3 4; opacity: .7 }
.gizmo .guide { stroke: var(--guide) }
.gizmo .marquee { fill: #6ea8ff1f; stroke: var(--accent) }
.gizmo .body, [data-handle] > * { pointer-events: all }
[data-handle] { fill: #fff; stroke: #2f6be0; stroke-width: 1.5 }
[data-handle] .edge { fill: none; stroke: transparent; stroke-width: 8; pointer-events: stroke }
[data-handle=rotate] { cursor: grab }
[data-handle=anchor] { fill: var(--anchor); stroke: #000b; stroke-width: 1; stroke-linejoin: round; cursor: move }
[data-handle=pivot] { fill: #2f6be0; stroke: #fff; stroke-width: 2; cursor: crosshair }
[data-handle]:hover { filter: brightness(1.2) }
[data-handle].locked { fill: #3b2d52; stroke: var(--driven); cursor: not-allowed !important }
[data-handle].passive > * { opacity: .5; pointer-events: none }
.caption { fill: #2f6be0; font-size: 11px; text-anchor: middle }
.caption.by { fill: #6a3fb0 }
.caption text { fill: #fff }
.zoom { position: absolute; right: 8px; bottom: 8px; display: flex; align-items: center; background: var(--back); border: 1px solid var(--line); border-radius: 8px }
.zoom button:not(.tool) { width: 44px; padding: 0; background: none; border: 0 }
.notices { position: absolute; inset: auto 12px 46px; display: grid; justify-items: center; gap: 6px; pointer-events: none }
.notice { display: flex; align-items: center; gap: 8px; max-width: 620px; margin: 0; padding: 7px 12px; background: #2b3140; border: 1px solid #454f64; border-radius: 8px; box-shadow: 0 6px 20px #0008; overflow-wrap: anywhere }
.notice button { pointer-events: auto }
.notice.problem { background: #3a1a22; border-color: #6e2c3b; color: #ffb3bf }

.json { grid-area: json; height: 42cqh; border-top: 1px solid var(--line) }

.menu { inset: auto; width: 240px; max-height: none; margin: 0; padding: 0; background: var(--raised); color: inherit; border: 1px solid #3c4455; border-radius: 9px; box-shadow: 0 12px 36px #000a }
.menu::backdrop { background: none }
.menu > div { display: flex; flex-direction: column; gap: 4px; max-height: min(480px, 100vh - 20px); padding: 5px }
.menu input { flex: none }
.menu .scrolls { flex: auto }
.menu [role=group] + [role=group] { margin-top: 4px; padding-top: 4px; border-top: 1px solid var(--line) }
.menu b { display: block; padding: 4px 8px 2px; color: var(--dim); font-size: 11px; font-weight: 500 }
.menu button { display: flex; justify-content: space-between; width: 100%; padding: 4px 8px; border: 0; outline: 0; text-align: left }
.menu button:is(:hover, :focus-visible) { background: var(--chosen) }

.switch { grid-area: switch; display: none; border-top: 1px solid var(--line) }
@container (max-width: 720px) {
  .editor { grid-template: 'bar' auto 'stage' minmax(0, 1fr) 'pane' 42% 'switch' auto / minmax(0, 1fr) }
  .toolbar { grid-template-columns: 1fr auto }
  .tools:not(.end) { order: 1; grid-column: 1 / -1 }
  .device { flex: 1 }
  .outline, .side, .json { grid-area: pane; height: auto; min-height: 0; background: var(--back); border: 0 }
  .json { z-index: 2 }
  .inspecting .outline, .editor:not(.inspecting) .side { display: none }
  .switch { display: flex }
  .switch button { padding: 12px 0 }
  .inspecting .switch :last-child, .editor:not(.inspecting) .switch :first-child { color: var(--text); border-color: var(--accent) }
}
`;
