import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { isOnScreen } from '../../../src-renderer/commands/commands.ts';
import { LINE_KEYS } from '../../../src-renderer/family/store.ts';
import { AREAS, COMMANDS, SCREENS } from '../../../src-renderer/state/registry.ts';
import { key, occurrences, openWindow, flushRequests, showing } from '../support/window.tsx';

test('no two commands share a key on any screen', () => {
  // A family's line keys are meant to take letters from the commands of every screen.
  const hidden = AREAS.flatMap(({ hiddenCommands = [] }) => hiddenCommands).filter(
    ({ keys }) => !LINE_KEYS.includes(keys[0]),
  );
  for (const screen of Object.keys(SCREENS)) {
    const chords = [...hidden, ...Object.values(COMMANDS)]
      .filter((command) => isOnScreen(command, screen))
      .flatMap(({ keys }) => keys ?? []);
    expect(chords).toEqual([...new Set(chords)]);
  }
});

test.each(['screens', 'commands'])('no two areas register %s of one name', (part) => {
  const names = AREAS.flatMap((area) => Object.keys(area[part] ?? {}));
  expect(names).toEqual([...new Set(names)]);
});

test.each([
  ['a Latin layout', [...'jkfxz/']],
  ['Caps Lock', [...'JKFXZ/']],
  ['a Hebrew layout', [...'חלכסז.']],
])('shortcuts go by position under %s', async (_, [j, k, f, x, z, slash]) => {
  const { sent } = await openWindow(occurrences(4));
  key('KeyJ', { key: j });
  key('KeyJ', { key: j });
  key('KeyK', { key: k });
  key('KeyF', { key: f });
  key('KeyX', { key: x });
  key('Digit2', { key: '2' });
  key('KeyZ', { key: z, ctrlKey: true });
  key('Slash', { key: slash });
  await flushRequests();
  expect(sent('review.flag')).toEqual([{ id: 's1', flagged: true }]);
  expect(sent('review.decide')).toEqual([{ ids: ['s1'], decision: { kind: 'exclude', reason: 'typo' } }]);
  expect(sent('review.undo')).toHaveLength(1);
  expect(screen.getByRole('dialog', { name: 'Search' })).toBeVisible();
});

test('the number pad decides, a held key decides once, and a browser shortcut never does', async () => {
  const { sent } = await openWindow(occurrences(9));
  for (const code of ['Numpad2', 'NumpadEnter']) {
    key(code);
    key(code, { repeat: true });
  }
  key('Digit1', { ctrlKey: true });
  key('Digit1', { altKey: true });
  await flushRequests();
  expect(sent('review.decide').map(({ decision }) => decision.kind)).toEqual(['choose', 'confirm']);
  key('KeyJ', { repeat: true });
  expect(showing()).toBe('s3');
});

test('in Hebrew the window is mirrored, and forward is to the left', async () => {
  await openWindow(occurrences(3), { language: 'he' });
  expect(document.documentElement).toHaveAttribute('dir', 'rtl');
  key('ArrowLeft');
  expect(showing()).toBe('s1');
});

test('the native menu offers the same commands, and none while a dialog is open', async () => {
  const { bridge } = await openWindow(occurrences(3));
  const items = () => bridge.setMenu.mock.lastCall[0].flatMap((section) => section.items);
  expect(items()).toContainEqual({
    command: 'redo',
    label: 'Redo',
    accelerator: 'CmdOrCtrl+Shift+Z',
    enabled: true,
  });
  const [click] = bridge.onCommand.mock.lastCall;
  act(() => click('next'));
  act(() => click('help'));
  act(() => click('next'));
  expect(showing()).toBe('s1');
  expect(items().filter(({ enabled }) => enabled)).toEqual([]);
});
