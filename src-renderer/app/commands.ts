import { createElement, type ReactNode } from 'react';
import { HelpSheet } from './HelpSheet.tsx';
import { Palette } from './Palette.tsx';
import { hasCorpus, hasWords, type Command, type Commands } from '../commands/command.ts';
import { clearSelection, showLines } from '../concordance/lines.ts';
import { hasSelection, useLines } from '../concordance/store.ts';
import { dismissOffers, hasOffers } from '../family/offers.ts';
import { dismissPage } from '../family/page.ts';
import { showHistory } from '../history/store.ts';
import { RunDialog } from '../models/RunDialog.tsx';
import { runModels, useModels } from '../models/runs.ts';
import { LeaveTaggingDialog } from '../tagging/LeaveTaggingDialog.tsx';
import { isTagging } from '../tagging/tagger-mode.ts';
import { SearchDialog } from '../review/SearchDialog.tsx';
import { useReview } from '../state/review.ts';
import { SyncDialog } from '../gold/SyncDialog.tsx';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { moveFocus } from '../ui/grid-focus.ts';
import { SettingsDialog } from './SettingsDialog.tsx';
import { browseForCorpus, closeCorpus, createCorpus, openSample } from '../state/corpus.ts';
import { cancelJobs, useJobs } from '../state/jobs.ts';
import { ascend, showScreen, someWord } from '../state/navigation.ts';
import { prefer, stepTextScale } from '../state/preferences.ts';
import { screensThat } from '../state/screens.ts';
import { notify, openDialog, useApp } from '../state/store.ts';

const isInConcordance = () => useApp.getState().screen === 'concordance';
const isExpert = () => !isTagging();
const canRunModels = () => hasWords() && !useModels.getState().isRunning;
const dialog = (content: () => ReactNode) => () => openDialog(createElement(content));
const screen = (key: string, run: () => void): Command => ({
  section: 'view',
  keys: [key],
  when: hasWords,
  run,
});

const walk = (keys: string[], down: number, forward: number): Command => ({
  section: 'view',
  screens: screensThat('isGrid'),
  keys,
  repeats: true,
  run: () => moveFocus(down, forward),
});

/** Escape leaves the innermost thing that is open. */
function goBack(): void {
  const lines = useLines.getState();
  const { notice, screen, cameFrom } = useApp.getState();
  if (useReview.getState().isExcluding) useReview.setState({ isExcluding: false });
  else if (notice?.isError || notice?.details?.length) notify(null);
  else if (isTagging()) openDialog(createElement(LeaveTaggingDialog));
  else if (isInConcordance() && hasSelection(lines) && !lines.isOffer) clearSelection();
  else if (screen === 'family') dismissPage();
  else if (screen === 'review' && cameFrom.length === 0 && hasOffers()) dismissOffers();
  else {
    notify(null);
    ascend();
  }
}

function search(): void {
  if (isInConcordance()) document.querySelector<HTMLInputElement>('main input[type=search]')?.select();
  else openDialog(createElement(SearchDialog));
}

export const appCommands = {
  search: { section: 'edit', keys: ['Slash', 'Mod+KeyF'], when: hasWords, run: search },
  settings: { section: 'edit', keys: ['Mod+Comma'], run: dialog(SettingsDialog) },

  review: { section: 'view', when: hasCorpus, run: () => showScreen('review') },
  overview: screen('KeyO', () => showScreen('overview')),
  concordance: screen('KeyC', () => showLines('concordance')),
  reading: screen('KeyP', () => showLines('reading')),
  errors: screen('KeyE', () => showScreen('errors')),
  taggers: screen('KeyT', () => showScreen('taggers')),
  stopping: screen('KeyS', () => showScreen('stopping')),
  inventory: screen('KeyI', () => showScreen('inventory', someWord())),
  history: screen('KeyH', showHistory),
  guide: {
    section: 'view',
    keys: ['KeyB'],
    when: hasCorpus,
    run: () => showScreen(hasWords() ? 'guide' : 'words', someWord()),
  },
  models: { section: 'view', when: hasCorpus, run: () => showScreen('models') },
  back: { section: 'view', keys: ['Escape'], run: goBack },
  down: walk(['KeyJ', 'ArrowDown'], 1, 0),
  up: walk(['KeyK', 'ArrowUp'], -1, 0),
  forward: walk(['ArrowRight'], 0, 1),
  backward: walk(['ArrowLeft'], 0, -1),
  largerText: { section: 'view', keys: ['Mod+Equal'], run: () => stepTextScale(1) },
  smallerText: { section: 'view', keys: ['Mod+Minus'], run: () => stepTextScale(-1) },
  normalText: { section: 'view', keys: ['Mod+Digit0'], run: () => prefer({ textScale: 1 }) },

  check: { section: 'file', keys: ['Shift+KeyC'], when: canRunModels, run: () => runModels('check') },
  classify: {
    section: 'file',
    when: canRunModels,
    run: () => openDialog(createElement(RunDialog, { operation: 'classify' })),
  },
  diacritize: {
    section: 'file',
    when: canRunModels,
    run: () => openDialog(createElement(RunDialog, { operation: 'diacritize' })),
  },
  sync: { section: 'file', keys: ['Mod+KeyS'], when: hasWords, run: dialog(SyncDialog) },
  import: {
    section: 'file',
    keys: ['Mod+KeyI'],
    when: hasCorpus,
    run: () => openDialog(createElement(ImportDialog, { given: [] })),
  },
  export: {
    section: 'file',
    keys: ['Mod+KeyE'],
    when: hasWords,
    run: () =>
      openDialog(
        createElement(ExportDialog, { filter: isInConcordance() ? useLines.getState().query.filter : null }),
      ),
  },
  cancelJobs: {
    section: 'file',
    keys: ['Mod+Period'],
    when: () => useJobs.getState().jobs.length > 0,
    run: () => cancelJobs(useJobs.getState().jobs),
  },
  open: { section: 'file', keys: ['Mod+KeyO'], when: isExpert, run: () => browseForCorpus() },
  create: { section: 'file', when: isExpert, run: () => createCorpus() },
  sample: { section: 'file', when: isExpert, run: openSample },
  close: { section: 'file', when: hasCorpus, run: closeCorpus },

  palette: { section: 'help', keys: ['Mod+KeyK'], run: dialog(Palette) },
  help: { section: 'help', keys: ['Shift+Slash', 'F1'], run: dialog(HelpSheet) },
} satisfies Commands;
