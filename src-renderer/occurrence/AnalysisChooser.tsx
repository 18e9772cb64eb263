import type { ReactNode } from 'react';
import type { Analysis } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Chooser } from '../ui/Chooser.tsx';
import './occurrence.css';

interface Props {
  choices: { analysis: Analysis; number: number }[];
  onChoose: (number: number) => void;
}

/** Chooses by typing a number, which reaches the analyses that have no key. */
export function AnalysisChooser({ choices, onChoose }: Props): ReactNode {
  const analyses = choices.map(({ analysis }) => analysis);
  return (
    <Chooser
      title={say`All analyses`}
      prompt={say`Type an analysis’s number, or choose with the arrows`}
      entries={choices.map(({ analysis: { pointed }, number }) => ({
        label: `${number} ${pointed}`,
        word: String(number),
        content: (
          <span className="listed-analysis">
            <kbd>{number}</kbd>
            <AnalysisName name={pointed} among={analyses} />
          </span>
        ),
        run: () => onChoose(number),
      }))}
    />
  );
}
