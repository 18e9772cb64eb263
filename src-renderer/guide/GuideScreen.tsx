import type { ReactNode } from 'react';
import type { HomographView } from '../../src-main/api/types.ts';
import { runCommand } from '../commands/commands.ts';
import { say } from '../i18n/say.ts';
import { pushScreen } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { openWord } from '../state/queue.ts';
import { COMMANDS } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Grid } from '../ui/Grid.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { Bullet } from './Bullet.tsx';
import { describeStep } from './describe-step.ts';
import { STEP_COMMANDS, computeStepStates, type BuildStatus, type StepName } from './steps.ts';
import { TextGuide } from './TextGuide.tsx';
import './guide.css';

const STEP_TEXTS: Record<StepName, () => { title: string; why: string }> = {
  analyses: () => ({
    title: say`List the readings`,
    why: say`A homograph needs two analyses at least. Glosses and a guideline help the taggers.`,
  }),
  sample: () => ({
    title: say`Sample the text`,
    why: say`A uniform sample shows how the word is really used.`,
  }),
  tagSample: () => ({
    title: say`Have the sample tagged`,
    why: say`Send Excel batches and import them when they come back, or let taggers answer in the app.`,
  }),
  ratio: () => ({
    title: say`Measure the natural ratio`,
    why: say`It comes from the labels of the uniform sample alone.`,
  }),
  mine: () => ({
    title: say`Mine the rare reading`,
    why: say`The diacritizer, telltale spellings and the classifier each look for more of it.`,
  }),
  tagMined: () => ({
    title: say`Have the candidates tagged`,
    why: say`They arrive unlabelled. Mine again afterwards: the classifier learns from the new labels.`,
  }),
  secondOpinion: () => ({
    title: say`Get a second opinion`,
    why: say`A label is published once two sources agree. Let the models vote, or send it to another tagger.`,
  }),
  review: () => ({
    title: say`Settle the disputes`,
    why: say`The riskiest sentences come first. B leads back here.`,
  }),
  audit: () => ({
    title: say`Audit the labels`,
    why: say`Read a random sample blind, and the data card will state the error rate. You may publish without it.`,
  }),
  caps: () => ({
    title: say`Cap collocations`,
    why: say`One phrase should not stand for a whole reading.`,
  }),
  publish: () => ({
    title: say`Publish`,
    why: say`A gold folder, training and test splits, and a data card.`,
  }),
};

export function GuideScreen(): ReactNode {
  const overview = useApp((state) => state.overview);
  if (overview?.totals) return <TextGuide overview={overview} progress={overview.totals.progress} />;
  return (
    <WordPage
      summary={say`From raw text to a published set, a step at a time.`}
      tools={() => <CommandButton command="words" look="quiet" />}
      isNarrow
    >
      {(homograph) => <Guide homograph={homograph} />}
    </WordPage>
  );
}

function Guide({ homograph: { form, progress } }: { homograph: HomographView }): ReactNode {
  const miningQuery = useOperation('mining.status', { homograph: form });
  const publishingQuery = useOperation('publishing.status', { homograph: form });
  return (
    <QueryResult query={miningQuery}>
      {(mining) => (
        <QueryResult query={publishingQuery}>
          {(publishing) => <Steps status={{ mining, publishing, disputesLeft: progress.disputesLeft }} />}
        </QueryResult>
      )}
    </QueryResult>
  );
}

function Steps(props: { status: BuildStatus }): ReactNode {
  // Comparing with the published folder takes as long as publishing, so the page shows before it ends.
  const folder = props.status.publishing.lastPublished?.folder;
  const comparison = useOperation(
    'publish.isCurrent',
    { folder: folder ?? '' },
    { enabled: folder !== undefined },
  );
  const status = { ...props.status, isCurrent: comparison.isError ? false : comparison.data };
  const { homograph, warnings } = status.mining;

  function go(name: StepName): void {
    const command = STEP_COMMANDS[name];
    if (command === 'runModels') runCommand(command);
    else if (command === 'review') openWord(homograph);
    else pushScreen(command, homograph);
  }

  return (
    <>
      <Grid name={`guide ${homograph}`}>
        <ol className="steps">
          {computeStepStates(status).map(([name, state], index) => (
            <li key={name} data-state={state} aria-current={state === 'next' && 'step'} data-row>
              <Bullet state={state} place={index + 1} />
              <div className="grow">
                <h3>{STEP_TEXTS[name]().title}</h3>
                {state === 'next' && <p>{STEP_TEXTS[name]().why}</p>}
                <p className="muted">
                  {state === 'skipped' ? say`This set does without it.` : describeStep(name, status)}
                </p>
              </div>
              <Button
                look={state === 'next' ? 'primary' : 'quiet'}
                autoFocus={state === 'next'}
                onClick={() => go(name)}
              >
                {COMMANDS[STEP_COMMANDS[name]].title()}
              </Button>
            </li>
          ))}
        </ol>
      </Grid>
      <Warnings warnings={warnings.map(({ message }) => message)} />
    </>
  );
}
