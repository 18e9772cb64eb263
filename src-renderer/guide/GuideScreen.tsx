import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HomographView } from '../../src-main/api/types.ts';
import { runCommand } from '../commands/commands.ts';
import { number, t } from '../i18n/i18n.ts';
import { descend } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { openWord } from '../state/queue.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { factsOf } from './facts.ts';
import { STEP_COMMANDS, stepsOf, type ReviewState, type StepName, type StepState } from './steps.ts';
import './guide.css';

const STEP_TEXTS: Record<StepName, () => { title: string; why: string }> = {
  analyses: () => ({
    title: t('guide.steps.analyses.title'),
    why: t('guide.steps.analyses.why'),
  }),
  sample: () => ({
    title: t('guide.steps.sample.title'),
    why: t('guide.steps.sample.why'),
  }),
  tagSample: () => ({
    title: t('guide.steps.tagSample.title'),
    why: t('guide.steps.tagSample.why'),
  }),
  ratio: () => ({
    title: t('guide.steps.ratio.title'),
    why: t('guide.steps.ratio.why'),
  }),
  mine: () => ({
    title: t('guide.steps.mine.title'),
    why: t('guide.steps.mine.why'),
  }),
  tagMined: () => ({
    title: t('guide.steps.tagMined.title'),
    why: t('guide.steps.tagMined.why'),
  }),
  check: () => ({
    title: t('guide.steps.check.title'),
    why: t('guide.steps.check.why'),
  }),
  review: () => ({
    title: t('guide.steps.review.title'),
    why: t('guide.steps.review.why'),
  }),
  audit: () => ({
    title: t('guide.steps.audit.title'),
    why: t('guide.steps.audit.why'),
  }),
  caps: () => ({
    title: t('guide.steps.caps.title'),
    why: t('guide.steps.caps.why'),
  }),
  publish: () => ({
    title: t('guide.steps.publish.title'),
    why: t('guide.steps.publish.why'),
  }),
};

const STATE_NAMES = {
  done: () => t('guide.states.done'),
  skipped: () => t('guide.states.skipped'),
  next: () => t('guide.states.next'),
  later: () => t('guide.states.later'),
};

export function GuideScreen(): ReactNode {
  return <OneWord>{(homograph) => <Guide homograph={homograph} />}</OneWord>;
}

function Guide({ homograph: { form, progress } }: { homograph: HomographView }): ReactNode {
  const miningQuery = useOperation('mining.status', { homograph: form });
  const publishingQuery = useOperation('publishing.status', { homograph: form });
  const tools = <CommandButton command="words" look="quiet" />;
  return (
    <Sheet title={<Word>{form}</Word>} summary={t('guide.summary')} tools={tools} isNarrow>
      <Answered query={miningQuery}>
        {(mining) => (
          <Answered query={publishingQuery}>
            {(publishing) => <Steps standing={{ mining, publishing, disputesLeft: progress.disputesLeft }} />}
          </Answered>
        )}
      </Answered>
    </Sheet>
  );
}

function Steps(props: { standing: ReviewState }): ReactNode {
  // Comparing takes as long as publishing, so the page does not wait for it.
  const folder = props.standing.publishing.lastPublished?.folder;
  const comparison = useOperation(
    'publish.isCurrent',
    { folder: folder ?? '' },
    { enabled: folder !== undefined },
  );
  const standing = { ...props.standing, isCurrent: comparison.isError ? false : comparison.data };
  const { homograph, warnings } = standing.mining;

  function go(name: StepName): void {
    const command = STEP_COMMANDS[name];
    if (command === 'check') runCommand(command);
    else if (command === 'review') openWord(homograph);
    else descend(command, homograph);
  }

  return (
    <>
      <Grid name={`guide ${homograph}`}>
        <ol className="steps">
          {stepsOf(standing).map(([name, state], index) => (
            <li key={name} data-state={state} aria-current={state === 'next' && 'step'} data-row>
              <Bullet state={state} place={index + 1} />
              <div className="grow">
                <h3>{STEP_TEXTS[name]().title}</h3>
                {state === 'next' && <p>{STEP_TEXTS[name]().why}</p>}
                <p className="muted">{state === 'skipped' ? t('guide.skipped') : factsOf(name, standing)}</p>
              </div>
              <Button
                look={state === 'next' ? 'primary' : 'quiet'}
                autoFocus={state === 'next'}
                onClick={() => go(name)}
              >
                {t(`commands.${STEP_COMMANDS[name]}`)}
              </Button>
            </li>
          ))}
        </ol>
      </Grid>
      <Warnings warnings={warnings.map(({ message }) => message)} />
    </>
  );
}

function Bullet({ state, place }: { state: StepState; place: number }): ReactNode {
  return (
    <span className="bullet" role="img" aria-label={STATE_NAMES[state]()}>
      {state === 'done' ? <Check /> : state === 'skipped' ? <Minus /> : number(place)}
    </span>
  );
}
