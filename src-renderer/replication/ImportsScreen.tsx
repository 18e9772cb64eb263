import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportView } from '../../src-main/api/types.ts';
import { splitPath } from '../host/pick.ts';
import { formatDateTime } from '../i18n/locale.ts';
import { isolate, plural, say } from '../i18n/say.ts';
import { notifyOfError } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { joinFacts } from '../ui/facts.ts';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { Path } from '../ui/Path.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { toggleImport } from './acts.ts';
import { TaggerNames } from './TaggerNames.tsx';
import './replication.css';

const NAMES_SHOWN = 6;

const abridge = (names: string[]): string =>
  names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? ', …' : '');

export function ImportsScreen(): ReactNode {
  return (
    <Page
      title={say`Imports and tagger names`}
      summary={say`What each import brought. Any of them can be withdrawn.`}
      isNarrow
    >
      <OperationResult name="imports.list" input={{}}>
        {(imports) =>
          imports.length === 0 ? (
            <EmptyState
              icon={Download}
              title={say`Nothing has been imported`}
              text={say`Import a gold folder or your taggers’ sheets, or drop them on this window. Or build a new set from raw text.`}
            >
              <CommandButton command="import" look="primary" showsKey />
            </EmptyState>
          ) : (
            <Grid name="imports">
              <ul className="card-list records">
                {imports.map((view) => (
                  <Import key={view.id} view={view} />
                ))}
              </ul>
              <p className="hint">
                {byUnit(
                  say`Withdrawing brings back the votes that an import superseded. A sentence stays if an expert has touched it, or if another import has it too.`,
                  say`Withdrawing brings back the votes that an import superseded. A word stays if an expert has touched it, or if another import has it too.`,
                )}
              </p>
              <TaggerNames />
            </Grid>
          )
        }
      </OperationResult>
    </Page>
  );
}

function describeContents({ occurrences, analyses, votes, repeats, sources }: ImportView): string {
  const names = sources.map(({ name }) => isolate(name));
  return joinFacts([
    occurrences > 0 &&
      byUnit(
        plural(occurrences, say`1 new sentence`, say`${occurrences} new sentences`),
        plural(occurrences, say`1 new word`, say`${occurrences} new words`),
      ),
    analyses > 0 && plural(analyses, say`1 new analysis`, say`${analyses} new analyses`),
    votes > 0 && plural(votes, say`1 vote`, say`${votes} votes`),
    repeats > 0 && plural(repeats, say`1 repeated vote`, say`${repeats} repeated votes`),
    abridge(names),
  ]);
}

function Import({ view }: { view: ImportView }): ReactNode {
  const { what, who, at, withdrawn, sources } = view;
  const { mutate, isPending } = useMutation({ mutationFn: toggleImport, onError: notifyOfError });
  const names = what.split(', ').map((path) => splitPath(path.replace(/[/\\]$/, '')).name);
  return (
    <li data-row data-withdrawn={withdrawn ? true : undefined}>
      <div className="grow">
        <h3 title={what}>
          <Path path={abridge(names)} />
        </h3>
        <p>{describeContents(view)}</p>
        <small>
          {joinFacts([who && isolate(who), formatDateTime(at)])}
          {withdrawn && <b> · {say`Withdrawn by ${withdrawn.who}, ${formatDateTime(withdrawn.at)}`}</b>}
          {sources.some(({ kind }) => kind === 'gold') &&
            ` · ${byUnit(say`a gold folder: withdrawing leaves its files alone`, say`gold: withdrawing leaves its files alone`)}`}
        </small>
      </div>
      <Button aria-disabled={isPending} onClick={() => isPending || mutate(view)}>
        {withdrawn ? say.context('an import')`Restore` : say.context('an import')`Withdraw`}
      </Button>
    </li>
  );
}
