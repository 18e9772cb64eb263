import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuSection } from '../../api/types.ts';

const SEPARATOR: Item = { type: 'separator' };
const MAC_SYMBOLS: Record<string, string> = { CmdOrCtrl: '⌘', CommandOrControl: '⌘', Shift: '⇧', Alt: '⌥' };

/** The window's commands among the system's usual ones. */
export function menuTemplate(
  sections: MenuSection[],
  platform: NodeJS.Platform,
  run: (command: string) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const menu = (id: MenuSection['id'], defaultLabel: string, roles: Item[]): Item[] => {
    const section = sections.find((candidate) => candidate.id === id);
    const own = section?.items.map((item) => commandItem(item, isMac, run)) ?? [];
    const submenu = own.length > 0 && roles.length > 0 ? [...own, SEPARATOR, ...roles] : [...own, ...roles];
    return submenu.length > 0 ? [{ label: literal(section?.label ?? defaultLabel), submenu }] : [];
  };
  const onMac = (...items: Item[]) => (isMac ? items : []);

  return [
    ...onMac({ role: 'appMenu' }),
    ...menu('file', 'File', [{ role: isMac ? 'close' : 'quit' }]),
    ...menu('edit', 'Edit', [
      // A text box on macOS gets Cmd+Z only through these. Elsewhere it handles Ctrl+Z itself.
      ...onMac({ role: 'undo', label: 'Undo Typing' }, { role: 'redo', label: 'Redo Typing' }, SEPARATOR),
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' },
    ]),
    ...menu('review', 'Review', []),
    ...menu('view', 'View', [{ role: 'togglefullscreen' }]),
    ...onMac({ role: 'windowMenu' }),
    ...menu('help', 'Help', isMac ? [] : [{ role: 'about' }]),
  ];
}

/**
 * Shows the key and never binds it, for the window's own handler acts on it. macOS binds every accelerator
 * that it shows, so there the key is part of the label.
 */
function commandItem(
  { command, label, accelerator, enabled }: MenuSection['items'][number],
  isMac: boolean,
  run: (command: string) => void,
): Item {
  const item: Item = { label: literal(label), enabled, click: () => run(command) };
  if (!accelerator) return item;
  if (!isMac) return { ...item, accelerator, registerAccelerator: false };
  const key = accelerator.replace(/(\w+)\+/g, (whole, modifier: string) => MAC_SYMBOLS[modifier] ?? whole);
  return { ...item, label: literal(`${label} (${key})`) };
}

/** A lone ampersand would mark a mnemonic. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}
