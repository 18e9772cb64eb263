// The shell's own commands.
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { hasWords, opensDialog } from '../commands/command.ts';
import { clearSelection } from '../concordance/lines.ts';
import { hasSelection, useLines } from '../concordance/store.ts';
import { dismissOffers, hasOffers } from '../family/offers.ts';
import { dismissPage } from '../family/page.ts';
import { say } from '../i18n/say.ts';
import { SearchDialog } from '../review/SearchDialog.tsx';
import { cancelJobs, useJobs } from '../state/jobs.ts';
import { popScreen, showScreen } from '../state/navigation.ts';
import { savePreferences, stepTextScale } from '../state/preferences.ts';
import { SCREENS, type Command, type Commands } from '../state/registry.ts';
import { useReview } from '../state/review.ts';
import { notify, openDialog, useApp } from '../state/store.ts';
import { LeaveTaggingDialog } from '../tagging/LeaveTaggingDialog.tsx';
import { isTagging } from '../tagging/tagger-mode.ts';
import { moveFocus } from '../ui/grid-focus.ts';
import { Palette } from './Palette.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

const isInConcordance = () => useApp.getState().screen === 'concordance';
const zoom = (key: string, run: () => void): Command => ({ section: 'view', keys: [key], run });
const walk = (keys: string[], down: number, forward: number): Command => ({
  section: 'view',
  screens: ({ isGrid = false }) => isGrid,
  keys,
  repeats: true,
  run: () => moveFocus(down, forward),
});

/** Escape leaves the innermost thing that is open. */
function goBack(): void {
  const lines = useLines.getState();
  const { notice, screen, backStack } = useApp.getState();
  if (useReview.getState().isExcluding) useReview.setState({ isExcluding: false });
  else if (notice?.isError || notice?.details?.length) notify(null);
  else if (isTagging()) openDialog(createElement(LeaveTaggingDialog));
  else if (isInConcordance() && hasSelection(lines) && !lines.isOffer) clearSelection();
  else if (screen === 'family') dismissPage();
  else if (screen === 'review' && backStack.length === 0 && hasOffers()) dismissOffers();
  else {
    notify(null);
    popScreen();
  }
}

function search(): void {
  if (isInConcordance()) document.querySelector<HTMLInputElement>('main input[type=search]')?.select();
  else openDialog(createElement(SearchDialog));
}

function findSpelling(): void {
  if (!SCREENS[useApp.getState().screen].hasWordList) flushSync(() => showScreen('review'));
  document.querySelector<HTMLInputElement>('.spelling-search input')?.focus();
}

export const commands = {
  search: {
    title: () => say`Search`,
    section: 'edit',
    keys: ['Slash', 'Mod+KeyF'],
    when: hasWords,
    run: search,
  },
  findSpelling: {
    title: () => say`Find a spelling`,
    section: 'edit',
    needsDocuments: true,
    keys: ['Shift+KeyW'],
    when: hasWords,
    run: findSpelling,
  },
  settings: {
    title: () => say`Settings`,
    section: 'edit',
    keys: ['Mod+Comma'],
    run: opensDialog(SettingsDialog),
  },

  back: { title: () => say`Dismiss or go back`, section: 'view', keys: ['Escape'], run: goBack },
  down: { title: () => say`Down a row`, ...walk(['KeyJ', 'ArrowDown'], 1, 0) },
  up: { title: () => say`Up a row`, ...walk(['KeyK', 'ArrowUp'], -1, 0) },
  forward: { title: () => say`Forward in the row`, ...walk(['ArrowRight'], 0, 1) },
  backward: { title: () => say`Back in the row`, ...walk(['ArrowLeft'], 0, -1) },
  largerText: { title: () => say`Larger text`, ...zoom('Mod+Equal', () => stepTextScale(1)) },
  smallerText: { title: () => say`Smaller text`, ...zoom('Mod+Minus', () => stepTextScale(-1)) },
  normalText: {
    title: () => say`Normal text size`,
    ...zoom('Mod+Digit0', () => savePreferences({ textScale: 1 })),
  },

  cancelJobs: {
    title: () => say`Cancel running jobs`,
    section: 'file',
    keys: ['Mod+Period'],
    when: () => useJobs.getState().jobs.length > 0,
    run: () => cancelJobs(useJobs.getState().jobs),
  },

  palette: { title: () => say`Commands`, section: 'help', keys: ['Mod+KeyK'], run: opensDialog(Palette) },
  help: {
    title: () => say`Keys`,
    section: 'help',
    keys: ['Shift+Slash', 'F1'],
    run: opensDialog(ShortcutsDialog),
  },
} satisfies Commands;

export const stores = [useJobs];

export { hebrew } from './hebrew.ts';
