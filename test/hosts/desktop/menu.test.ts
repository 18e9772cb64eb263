import { expect, onTestFinished, test, vi } from 'vitest';
import { buildMenuTemplate } from '../../../src-main/hosts/desktop/menu.ts';
import { setLanguage } from '../../../src-main/i18n/say.ts';

const sections = [
  {
    id: 'edit',
    label: 'עריכה',
    items: [{ command: 'redo', label: 'Redo', accelerator: 'CmdOrCtrl+Shift+Z', enabled: false }],
  },
  {
    id: 'review',
    label: 'Review',
    items: [{ command: 'flag', label: 'Flag & go on', accelerator: 'F', enabled: true }],
  },
];
const itemsOn = (platform, run = vi.fn()) =>
  buildMenuTemplate(sections, platform, run).flatMap((menu) => menu.submenu ?? []);

test.each(['linux', 'win32'])(
  'on %s, keys are shown but not bound, and Ctrl+Z is left to the page',
  (platform) => {
    const items = itemsOn(platform);
    expect(items.filter((item) => item.click)).toMatchObject([
      { label: 'Redo', accelerator: 'CmdOrCtrl+Shift+Z', registerAccelerator: false, enabled: false },
      { label: 'Flag && go on', accelerator: 'F', registerAccelerator: false, enabled: true },
    ]);
    expect(items.map((item) => item.role)).not.toContain('undo');
  },
);

test('on macOS, keys are only in labels, and text boxes keep their editing keys', () => {
  const items = itemsOn('darwin');
  expect(items.filter((item) => item.accelerator)).toEqual([]);
  expect(items.filter((item) => item.click).map((item) => item.label)).toEqual([
    'Redo (⌘⇧Z)',
    'Flag && go on (F)',
  ]);
  expect(items.map((item) => item.role)).toEqual(
    expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']),
  );
});

test("menus take the window's labels, and an empty one is left out", () => {
  const labels = (given) => buildMenuTemplate(given, 'linux', vi.fn()).map((menu) => menu.label);
  expect(labels(sections)).toEqual(['File', 'עריכה', 'Review', 'View', 'Help']);
  expect(labels([])).toEqual(['File', 'Edit', 'View', 'Help']);
});

test.each(['linux', 'win32', 'darwin'])(
  "on %s, none of the system's items stays English in Hebrew",
  (platform) => {
    setLanguage('he');
    onTestFinished(() => setLanguage('en'));
    const menus = buildMenuTemplate([], platform, vi.fn());
    const items = [...menus, ...menus.flatMap(({ submenu }) => submenu)];
    // The first menu on macOS always bears the app's name.
    for (const { label } of items.filter(({ type, role }) => type !== 'separator' && role !== 'appMenu'))
      expect(label).toMatch(/^[א-ת ]+$/);
  },
);
