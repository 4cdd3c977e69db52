const key = 'dxcontainer-theme';

const { dataset } = document.documentElement;

/** A browser that blocks storage throws on touching it. The choice then lasts until the page closes. */
function remember(theme?: string): string | undefined {
  try {
    if (theme) localStorage.setItem(key, theme);
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return theme;
  }
}

/** The theme follows the system's until the user picks one. */
export function restoreTheme(): void {
  dataset.theme = remember() ?? '';
}

export function toggleTheme(): void {
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = remember(isDark ? 'light' : 'dark');
}
