import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuSection } from '../../api/types.ts';
import { say } from '../../i18n/say.ts';

const SEPARATOR: Item = { type: 'separator' };
const MAC_SYMBOLS: Record<string, string> = { CmdOrCtrl: '⌘', CommandOrControl: '⌘', Shift: '⇧', Alt: '⌥' };

/** The window's commands among the system's usual ones. */
export function buildMenuTemplate(
  sections: MenuSection[],
  platform: NodeJS.Platform,
  run: (command: string) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const menu = (id: MenuSection['id'], defaultLabel: string, roles: Item[]): Item[] => {
    const section = sections.find((candidate) => candidate.id === id);
    const own = section?.items.map((item) => buildCommandItem(item, isMac, run)) ?? [];
    const submenu = own.length > 0 && roles.length > 0 ? [...own, SEPARATOR, ...roles] : [...own, ...roles];
    return submenu.length > 0 ? [{ label: escapeLabel(section?.label ?? defaultLabel), submenu }] : [];
  };
  const onMac = (...items: Item[]) => (isMac ? items : []);

  const about: Item = { role: 'about', label: say`About Magiah` };
  const quit: Item = { role: 'quit', label: say`Quit` };

  // Electron's own labels for roles are English on every system.
  return [
    ...onMac({
      role: 'appMenu',
      submenu: [
        about,
        SEPARATOR,
        { role: 'services', label: say`Services` },
        SEPARATOR,
        { role: 'hide', label: say`Hide Magiah` },
        { role: 'hideOthers', label: say`Hide Others` },
        { role: 'unhide', label: say`Show All` },
        SEPARATOR,
        quit,
      ],
    }),
    ...menu('file', say`File`, [isMac ? { role: 'close', label: say`Close Window` } : quit]),
    ...menu('edit', say`Edit`, [
      // A text box on macOS gets Cmd+Z only through these. Elsewhere it handles Ctrl+Z itself.
      ...onMac(
        { role: 'undo', label: say`Undo Typing` },
        { role: 'redo', label: say`Redo Typing` },
        SEPARATOR,
      ),
      { role: 'cut', label: say`Cut` },
      { role: 'copy', label: say`Copy` },
      { role: 'paste', label: say`Paste` },
      { role: 'selectAll', label: say`Select All` },
    ]),
    ...menu('review', say`Review`, []),
    ...menu('view', say`View`, [{ role: 'togglefullscreen', label: say`Toggle Full Screen` }]),
    ...onMac({
      role: 'windowMenu',
      label: say`Window`,
      submenu: [
        { role: 'minimize', label: say`Minimize` },
        { role: 'zoom', label: say`Zoom` },
        SEPARATOR,
        { role: 'front', label: say`Bring All to Front` },
      ],
    }),
    ...menu('help', say`Help`, isMac ? [] : [about]),
  ];
}

/**
 * Shows the key and never binds it, for the window's own handler acts on it. macOS binds every accelerator
 * that it shows, so there the key is part of the label.
 */
function buildCommandItem(
  { command, label, accelerator, enabled }: MenuSection['items'][number],
  isMac: boolean,
  run: (command: string) => void,
): Item {
  const item: Item = { label: escapeLabel(label), enabled, click: () => run(command) };
  if (!accelerator) return item;
  if (!isMac) return { ...item, accelerator, registerAccelerator: false };
  const key = accelerator.replace(/(\w+)\+/g, (whole, modifier: string) => MAC_SYMBOLS[modifier] ?? whole);
  return { ...item, label: escapeLabel(`${label} (${key})`) };
}

/** A lone ampersand would mark a mnemonic. */
function escapeLabel(label: string): string {
  return label.replaceAll('&', '&&');
}
