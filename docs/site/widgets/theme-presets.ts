/** Values by variable, without its `--recreo-`. */
type Variables = Readonly<Record<string, string>>;

export interface Preset {
  readonly scheme: 'light' | 'dark';
  readonly variables: Variables;
}

export const COLOURS = [
  'background',
  'surface',
  'text',
  'muted',
  'border',
  'accent',
  'correct',
  'present',
  'absent',
  'wrong',
  'on-accent',
  'on-present',
  'on-absent',
];

export const FONTS = {
  Rounded: '',
  System: 'system-ui, sans-serif',
  Serif: 'Georgia, serif',
  Monospace: 'ui-monospace, monospace',
};

/** Where the theme editor can start from. The first two are the elements' own looks. */
export const PRESETS: Readonly<Record<string, Preset>> = {
  Notebook: { scheme: 'light', variables: {} },
  Slate: { scheme: 'dark', variables: {} },
  Newspaper: {
    scheme: 'light',
    variables: {
      background: '#ffffff',
      surface: '#f2f2f0',
      text: '#161616',
      border: '#cfcfca',
      accent: '#9b1c1c',
      correct: '#b54708',
      present: '#85c0f9',
      absent: '#565656',
      font: FONTS.Serif,
      radius: '0px',
    },
  },
  Neon: {
    scheme: 'dark',
    variables: {
      background: '#1a1033',
      surface: '#33215f',
      border: '#5b44a0',
      accent: '#ff8ad8',
      correct: '#3ee6c4',
      present: '#ffd84d',
      absent: '#0e0820',
      font: FONTS.Monospace,
      radius: '20px',
    },
  },
};
