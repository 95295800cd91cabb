import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: { fontWeight: '620' },
  primaryColor: 'brand',
  primaryShade: { light: 8, dark: 8 },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  radius: { md: '0.4375rem', lg: '0.625rem' },
  colors: {
    brand: [
      '#e8f7f4',
      '#d0eee8',
      '#a3ddd2',
      '#72cbba',
      '#4bbba6',
      '#2aa892',
      '#16947f',
      '#0e8372',
      '#0b7568',
      '#075c52',
    ],
    dark: [
      '#dde3e5',
      '#bcc5c9',
      '#9aa6ab',
      '#6b777d',
      '#39444a',
      '#2d363b',
      '#222a2e',
      '#1a2124',
      '#141a1d',
      '#0e1315',
    ],
  },
  components: {
    Paper: { defaultProps: { radius: 'lg' } },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 560 } },
    Button: { defaultProps: { fw: 540 } },
    Notification: { styles: { description: { color: 'var(--mantine-color-dimmed)' } } },
    Alert: { defaultProps: { py: 'xs' } },
  },
});

/** Mantine's own dimmed, placeholder and status colours fall short of the contrast that small text needs. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#1b2529',
    '--mantine-color-dimmed': '#59666c',
    '--mantine-color-placeholder': '#6b777d',
    '--mantine-color-error': '#c02626',
    '--mantine-color-red-filled': '#c02626',
    '--mantine-color-red-light-color': '#a81e1e',
    '--mantine-color-green-light-color': '#17632a',
    '--mantine-color-orange-light-color': '#963a00',
    '--mantine-color-yellow-light-color': '#7a4d00',
  },
  dark: {
    '--mantine-color-placeholder': '#8d999f',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-red-light-color': '#ffb3b3',
    '--mantine-color-red-filled': '#c02626',
  },
});
