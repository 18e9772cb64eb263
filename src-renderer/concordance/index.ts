import { createElement } from 'react';
import type { Sort } from '../../src-main/api/types.ts';
import { commandsOn, opensDialog, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Command, Commands, DecisionTarget, Screens } from '../state/registry.ts';
import { useReview, withPending } from '../state/review.ts';
import { openDialog } from '../state/store.ts';
import { confirmPage, openInReview } from './acts.ts';
import { BulkDialog } from './BulkDialog.tsx';
import { ConcordanceScreen } from './ConcordanceScreen.tsx';
import { listConditions, withoutCondition } from './filter.ts';
import { FilterDialog } from './FilterDialog.tsx';
import {
  moveLineBy,
  moveLineTo,
  select,
  setFilter,
  setSort,
  showLines,
  stepLabel,
  toggleAll,
  toggleLine,
  turnPage,
} from './lines.ts';
import { ReadingScreen } from './ReadingScreen.tsx';
import { currentLine, hasSelection, useLines } from './store.ts';

const lines = useLines.getState;
const filter = () => lines().query.filter;
const hasLine = () => currentLine(lines()) !== undefined;
const canConfirm = () => hasLine() && !useReview.getState().isExcluding;

const onList = commandsOn(['concordance', 'reading']);
const inConcordance = commandsOn(['concordance']);
const inReading = commandsOn(['reading']);
const sortBy = (key: string, sort: Sort): Command => onList(key, () => setSort(sort));
const labelBy = (key: string, steps: number): Command =>
  onList(key, () => stepLabel(steps), { when: () => filter().homograph !== undefined });

function toggle(): void {
  toggleLine(lines().cursor);
  moveLineBy(1);
}

function extend(steps: number): void {
  select(lines().cursor, lines().cursor + steps);
  moveLineBy(steps);
}

function view(): void {
  const line = currentLine(lines());
  if (line) openInReview(line);
}

const cursorLine: DecisionTarget = {
  occurrence: () => withPending(useReview.getState(), currentLine(lines())),
  moveCursor: moveLineBy,
};
const selection: DecisionTarget['selection'] = {
  isActive: () => hasSelection(lines()),
  askToApply: (act) => openDialog(createElement(BulkDialog, { act })),
};

export const screens = {
  concordance: {
    component: ConcordanceScreen,
    hasWordList: true,
    decisionTarget: { ...cursorLine, selection },
  },
  reading: { component: ReadingScreen, hasWordList: true, tab: 'concordance', decisionTarget: cursorLine },
} satisfies Screens;

export const commands = {
  concordance: screenCommand('concordance', {
    title: () => say`Concordance`,
    topBar: 'tabs',
    keys: ['KeyC'],
    run: () => showLines('concordance'),
  }),
  reading: screenCommand('reading', {
    title: () => say`Read through`,
    keys: ['KeyP'],
    run: () => showLines('reading'),
  }),
  confirmPage: {
    title: () => say`Confirm the rest of the page`,
    ...inReading('Enter', confirmPage, { when: canConfirm }),
  },
  markOdd: { title: () => say`Mark as odd`, ...inReading('Space', toggle, { when: hasLine }) },
  select: { title: () => say`Select`, ...inConcordance('Space', toggle, { when: hasLine, repeats: true }) },
  selectDown: {
    title: () => say`Select downwards`,
    ...inConcordance('Shift+ArrowDown', () => extend(1), { when: hasLine, repeats: true }),
  },
  selectUp: {
    title: () => say`Select upwards`,
    ...inConcordance('Shift+ArrowUp', () => extend(-1), { when: hasLine, repeats: true }),
  },
  selectAll: { title: () => say`Select all`, ...inConcordance('Mod+KeyA', toggleAll) },
  openLine: { title: () => say`Open on the review screen`, ...onList('KeyV', view, { when: hasLine }) },
  nextPage: { title: () => say`Next page`, ...onList('PageDown', () => turnPage(1), { repeats: true }) },
  previousPage: {
    title: () => say`Previous page`,
    ...onList('PageUp', () => turnPage(-1), { repeats: true }),
  },
  firstLine: { title: () => say`First line`, ...onList('Home', () => moveLineTo(0)) },
  addFilter: { title: () => say`Add a filter`, ...inConcordance('KeyQ', opensDialog(FilterDialog)) },
  dropFilter: {
    title: () => say`Remove the last filter`,
    ...inConcordance('Backspace', () => setFilter(withoutCondition(filter(), -1)), {
      when: () => listConditions(filter()).length > 0,
    }),
  },
  nextLabel: { title: () => say`Next analysis`, ...labelBy('Period', 1) },
  previousLabel: { title: () => say`Previous analysis`, ...labelBy('Comma', -1) },
  // The word before a Hebrew target is on its right.
  sortBefore: { title: () => say`Sort by the word before`, ...sortBy('BracketRight', 'before') },
  sortAfter: { title: () => say`Sort by the word after`, ...sortBy('BracketLeft', 'after') },
  sortRisk: { title: () => say`Sort by risk`, ...sortBy('Backslash', 'risk') },
  sortArrival: { title: () => say`Sort as imported`, ...sortBy('Shift+Backslash', 'arrival') },
} satisfies Commands;

export const stores = [useLines];

export function reset(): void {
  useLines.setState(useLines.getInitialState());
}

export { hebrew } from './hebrew.ts';
