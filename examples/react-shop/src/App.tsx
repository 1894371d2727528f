import { Suspense, useEffect, useMemo, useState } from 'react';
import { Canvas, Dropdown, Label, Panel, Row, ThemeProvider, Toggle } from 'tenter/react';
import { darkTheme, lightTheme } from 'tenter/widgets';
import { languages } from './languages';
import { Shop } from './Shop';

const root = {
  canvasScaler: {
    uiScaleMode: 'scaleWithScreenSize',
    referenceResolution: [520, 620],
    screenMatchMode: 'expand',
  },
} as const;

export function App() {
  const [isDark, setDark] = useState(true);
  const [choice, setChoice] = useState(0);
  const language = languages[choice];
  const theme = useMemo(
    () => ({ ...(isDark ? darkTheme : lightTheme), ...language.theme }),
    [isDark, language],
  );

  useEffect(() => {
    document.documentElement.lang = language.code;
  }, [language]);

  return (
    <Canvas
      root={root}
      style={{
        display: 'block',
        width: '100%',
        height: '100dvh',
        background: isDark ? '#0e1118' : '#e6e9f0',
      }}
    >
      <ThemeProvider theme={theme}>
        <Panel place="top" margin={16} width={480}>
          <Label variant="title">Shop</Label>
          <Row gap={24} align="end">
            <Dropdown
              text="Language"
              options={languages.map(({ name }) => name)}
              value={choice}
              onChange={setChoice}
              grow={1}
            />
            <Toggle text="Dark theme" value={isDark} onChange={setDark} />
          </Row>
          <Suspense fallback={<Label variant="muted">…</Label>}>
            <Shop />
          </Suspense>
        </Panel>
      </ThemeProvider>
    </Canvas>
  );
}
