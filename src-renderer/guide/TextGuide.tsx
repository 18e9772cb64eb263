import type { ReactNode } from 'react';
import type { Overview, Progress } from '../../src-main/api/types.ts';
import { formatSourceName, isolate, plural, say } from '../i18n/say.ts';
import type { CommandName } from '../state/registry.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { joinFacts } from '../ui/facts.ts';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { Bullet } from './Bullet.tsx';
import './guide.css';

interface Step {
  title: string;
  why: string;
  status?: string;
  command: CommandName;
  isDone: boolean;
  /** The steps after it need not wait for it. */
  isOptional?: true;
}

function listSteps({ format, sources }: Overview, progress: Progress): Step[] {
  const { disputesLeft, decided, unsynced } = progress;
  const voters = sources.flatMap(({ name, kind }) => (kind === 'gold' ? [] : name));
  const isOwn = (name: string): boolean => ['classifier', 'diacritizer', 'parse check'].includes(name);
  const listNames = (names: string[]): string =>
    joinFacts(names.map((name) => isolate(formatSourceName(name))));
  const [own, outside] = [voters.filter(isOwn), voters.filter((name) => !isOwn(name))];
  return [
    {
      title: say`Run the models`,
      why: say`The models learn from the text itself, and object to the words that do not fit their sentence.`,
      status: listNames(own),
      command: 'runModels',
      isDone: own.length > 0,
    },
    {
      title: format === 'treebank' ? say`Add parsers’ outputs` : say`Add diacritizers’ outputs`,
      why: say`If you have any for this text, they vote on every word. Each one sharpens the queue.`,
      status: listNames(outside),
      command: 'import',
      isDone: outside.length > 0,
      isOptional: true,
    },
    {
      title: say`Settle the disputes`,
      why: say`The riskiest words come first. You can also read them in the text’s order.`,
      status: plural(disputesLeft, say`1 dispute left`, say`${disputesLeft} disputes left`),
      command: 'disputed',
      isDone: disputesLeft === 0 && (decided > 0 || voters.length > 0),
    },
    {
      title: say`Write the corrections to the files`,
      why: say`You see a preview first. Only the corrected words change.`,
      status:
        unsynced > 0
          ? plural(unsynced, say`1 change not yet in gold`, say`${unsynced} changes not yet in gold`)
          : '',
      command: 'sync',
      isDone: decided > 0 && unsynced === 0,
    },
  ];
}

/** The steps of proofreading a corpus of documents. */
export function TextGuide({ overview, progress }: { overview: Overview; progress: Progress }): ReactNode {
  const steps = listSteps(overview, progress);
  const next = steps.find(({ isDone, isOptional }) => !isDone && !isOptional);
  return (
    <Page title={say`Steps`} summary={say`From the files as they are to the files corrected.`} isNarrow>
      <Grid name="guide">
        <ol className="steps">
          {steps.map((step, index) => {
            const isNext = step === next;
            const state = step.isDone ? 'done' : isNext ? 'next' : 'later';
            return (
              <li key={step.command} data-state={state} aria-current={isNext && 'step'} data-row>
                <Bullet state={state} place={index + 1} />
                <div className="grow">
                  <h3>{step.title}</h3>
                  <p>{step.why}</p>
                  <p className="muted">{step.status}</p>
                </div>
                <CommandButton
                  command={step.command}
                  look={isNext ? 'primary' : 'quiet'}
                  autoFocus={isNext}
                />
              </li>
            );
          })}
        </ol>
      </Grid>
    </Page>
  );
}
