// What a digit means depends on the word, so the cards list them instead of the menus.
import { createElement } from 'react';
import { EXCLUSION_REASONS, type Reading } from '../../src-main/concepts/index.ts';
import {
  decide,
  DESKS,
  isActingInBulk,
  isChoosingText,
  keepText,
  sentenceInFocus,
} from '../occurrence/decisions.ts';
import { someWord } from '../state/navigation.ts';
import { screensThat } from '../state/screens.ts';
import { homographOf, notify, openDialog, useApp } from '../state/store.ts';
import { answerBlind, blindSentence, useBlind } from '../audit/blind.ts';
import { homographOfSelection } from '../concordance/acts.ts';
import { isAddingAnalysis } from '../family/commands.ts';
import { mark, pickedIndex } from '../family/page.ts';
import { useFamily } from '../family/store.ts';
import { t } from '../i18n/i18n.ts';
import { AnalysisDialog } from '../inventory/AnalysisDialog.tsx';
import { useReview } from '../state/review.ts';
import type { Command } from './command.ts';

function withReading(
  homograph: string | null | undefined,
  digit: number,
  act: (reading: Reading) => void,
): void {
  const analyses = homographOf(useApp.getState(), homograph ?? null)?.analyses;
  if (digit === 0) act('other');
  else if (!analyses) notify({ text: t('concordance.mixedWords') });
  else if (analyses.some((analysis) => analysis.digit === digit)) act(digit);
  else notify({ text: t('review.noSuchAnalysis', { digit: String(digit) }) });
}

/** It chooses an analysis, or after X a reason, or one of two rival texts. */
function decideBy(digit: number): void {
  const reason = EXCLUSION_REASONS[digit - 1];
  if (useReview.getState().isExcluding) {
    if (reason) decide({ kind: 'exclude', reason });
  } else if (isChoosingText()) keepText(digit - 1);
  else {
    const homograph = isActingInBulk() ? homographOfSelection() : sentenceInFocus()?.homograph;
    withReading(homograph, digit, (reading) => decide({ kind: 'choose', reading }));
  }
}

function editBy(digit: number): void {
  const homograph = someWord();
  if (homograph !== null && digit > 0) {
    withReading(homograph, digit, () => openDialog(createElement(AnalysisDialog, { homograph, digit })));
  }
}

const blind = () => blindSentence(useBlind.getState());

export const digitCommands = Array.from({ length: 10 }, (_, digit): Command[] => {
  const key: Pick<Command, 'section' | 'keys'> = { section: 'review', keys: [`Digit${digit}`] };
  return [
    {
      ...key,
      screens: DESKS,
      when: () => isActingInBulk() || !!sentenceInFocus(),
      run: () => decideBy(digit),
    },
    {
      ...key,
      screens: screensThat('isBlind'),
      when: () => !!blind(),
      run: () => withReading(blind()?.homograph, digit, answerBlind),
    },
    {
      ...key,
      screens: ['family'],
      when: () => pickedIndex() !== null && !isAddingAnalysis(),
      run: () =>
        withReading(useFamily.getState().page?.subject.homograph, digit, (reading) =>
          mark(pickedIndex(), reading),
        ),
    },
    { ...key, section: 'edit', screens: ['inventory'], run: () => editBy(digit) },
  ];
}).flat();
