import { Check, Eye, SkipBack } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { AnalysisSummary } from '../occurrence/AnalysisSummary.tsx';
import { CardRow } from '../occurrence/Cards.tsx';
import { Guideline } from '../occurrence/Guideline.tsx';
import { SentencePane } from '../occurrence/OccurrencePanel.tsx';
import { AnswerKey, ListKey } from '../occurrence/ReadingName.tsx';
import { useAnalyses } from '../state/homographs.ts';
import type { CommandName } from '../state/registry.ts';
import { byUnit, describePassedOver } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { PageHeader } from '../ui/Page.tsx';
import {
  answerBlind,
  answerByNumber,
  currentBlindSentence,
  countUnanswered,
  listBlindChoices,
  useBlind,
  type BlindSentence,
} from './blind.ts';
import './audit.css';

export function BlindScreen(): ReactNode {
  return (
    <BlindReading
      title={say`Blind reading`}
      note={byUnit(
        say`No labels, votes or points are shown. You can change an answer until all are given.`,
        say`No labels or votes are shown. The cards’ order means nothing, and a card may be made up. If none is wholly right, choose Other. You can change an answer until all are given.`,
      )}
      finish="finishBlind"
    >
      <EmptyState
        icon={Eye}
        title={byUnit(say`Every sentence is answered`, say`Every word is answered`)}
        text={say`Once the labels are shown, your answers are final. Where the two differ, you judge again in the open.`}
      >
        <CommandButton command="finishBlind" look="primary" showsKey />
        <CommandButton command="previousBlind" showsKey />
      </EmptyState>
    </BlindReading>
  );
}

interface Props {
  title: string;
  note: string;
  /** The command that leads from the end back to the skipped sentences. */
  finish: CommandName;
  /** Further buttons under the cards. */
  actions?: ReactNode;
  /** What shows once every sentence is answered. */
  children: ReactNode;
}

/** One sentence at a time, with no id, label, vote or points that could sway the reader. */
export function BlindReading({ title, note, finish, actions, children }: Props): ReactNode {
  const state = useBlind();
  const sentence = currentBlindSentence(state);
  const size = state.sentences.length;
  const left = countUnanswered(state);
  return (
    <>
      <div className="sidebar">
        <aside className="blind-note" tabIndex={0} aria-label={title}>
          {note}
        </aside>
        <Guideline word={sentence?.homograph ?? null} />
      </div>
      <main className="blind">
        <PageHeader
          title={title}
          summary={say`${size - left} of ${size} answered`}
          tools={<progress aria-label={title} value={size - left} max={size} />}
        />
        {sentence ? (
          <Question sentence={sentence} actions={actions} />
        ) : (
          <div className="centred">
            {left === 0 ? (
              children
            ) : (
              <EmptyState icon={SkipBack} title={say`The end of the list`} text={describePassedOver(left)}>
                <CommandButton command={finish} look="primary" showsKey>
                  {say`Back to what is left`}
                </CommandButton>
                <CommandButton command="previousBlind" showsKey />
              </EmptyState>
            )}
          </div>
        )}
      </main>
    </>
  );
}

function Question({ sentence, actions }: { sentence: BlindSentence; actions: ReactNode }): ReactNode {
  const { place, homograph, context, answer, chosen } = sentence;
  const choices = listBlindChoices(useAnalyses(homograph), sentence);
  const analyses = choices.map(({ analysis }) => analysis);
  const pressed =
    chosen ?? (typeof answer === 'number' ? choices.find((each) => each.answer === answer)?.number : answer);
  // The next word's analyses are fetched ahead, so that no digit comes before them.
  useAnalyses(useBlind(({ sentences, cursor }) => sentences[cursor + 1]?.homograph));
  const card = (choice: Answer, face: ReactNode): ReactNode => (
    <Button
      key={choice}
      look="bare"
      className="card"
      data-reading={choice}
      aria-pressed={pressed === choice}
      onClick={() => (typeof choice === 'number' ? answerByNumber(choice) : answerBlind(choice))}
    >
      <span className="card-head">
        <AnswerKey answer={choice} />
        <ListKey answer={choice} />
        {pressed === choice && (
          <span className="badge label">
            <Check />
            {say`Your answer`}
          </span>
        )}
      </span>
      {face}
    </Button>
  );
  return (
    <div className="occurrence-panel" data-place={place}>
      <SentencePane sentence={context} />
      <CardRow analyses={analyses}>
        {choices.map(({ analysis, number }) =>
          card(number, <AnalysisSummary analysis={analysis} analyses={analyses} />),
        )}
        {card('other', <span className="unlisted">{say`Other`}</span>)}
        {card('unsure', <span className="unlisted">{say`Unsure`}</span>)}
      </CardRow>
      <div className="occurrence-actions">
        <CommandButton command="previousBlind" look="quiet" showsKey />
        <CommandButton command="nextBlind" look="quiet" showsKey />
        {actions}
        <CommandButton command="back" look="quiet" showsKey>
          {say`Pause`}
        </CommandButton>
      </div>
    </div>
  );
}
