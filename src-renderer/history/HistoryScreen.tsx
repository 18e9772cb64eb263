import { useIsMutating, useMutation } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { HistoryItem, Input } from '../../src-main/api/types.ts';
import { openInReview } from '../concordance/acts.ts';
import { call } from '../host/host.ts';
import { sleep } from '../host/sleep.ts';
import { formatDateTime } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { notifyOfError } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { commitEdit } from '../state/writes.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { joinFacts } from '../ui/facts.ts';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { useHistory } from './store.ts';
import { announceReversal } from './undo.ts';
import './history.css';

const PAGE = 30;
const REVERTING = ['history.revert'];
/** A revert adds a row, which moves another act's button under the pointer. The buttons wait this long after it. */
const COOLDOWN_MS = 500;

export function HistoryScreen(): ReactNode {
  const id = useHistory((state) => state.id) ?? undefined;
  return (
    <Page
      title={id ? byUnit(say`History of this sentence`, say`History of this word`) : say`History`}
      summary={
        id
          ? byUnit(
              say`Reverting here touches this sentence only.`,
              say`Reverting here touches this word only.`,
            )
          : say`Every act, newest first. Reverting one is itself an act, and erases nothing.`
      }
      tools={
        id && (
          <CommandButton command="history" look="quiet" showsKey>
            {say`The whole corpus`}
          </CommandButton>
        )
      }
    >
      <Acts key={id} id={id} />
    </Page>
  );
}

function Acts({ id }: { id: string | undefined }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  return (
    <OperationResult name="history.list" input={{ id, limit: limit + 1 }} keepsLast>
      {(items) =>
        items.length === 0 ? (
          <EmptyState
            icon={History}
            title={say`Nothing has been done here yet`}
            text={say`Decisions, flags, notes and edits will show here, with who made them and when.`}
          >
            <CommandButton command="back" showsKey>
              {say`Back`}
            </CommandButton>
          </EmptyState>
        ) : (
          <Grid name={`history ${id ?? ''} ${items[0]?.batch ?? ''}`}>
            <ol className="history">
              {items.slice(0, limit).map((item) => (
                <Item key={item.batch} item={item} id={id} />
              ))}
            </ol>
            {items.length > limit && (
              <p className="hint" data-row>
                <Button onClick={() => setLimit(2 * limit)}>{say`Show earlier acts`}</Button>
              </p>
            )}
          </Grid>
        )
      }
    </OperationResult>
  );
}

function open(id: string): void {
  call('review.occurrences', { ids: [id] }).then(
    ([occurrence]) => occurrence && openInReview(occurrence),
    notifyOfError,
  );
}

async function revert(request: Input<'history.revert'>): Promise<void> {
  announceReversal(await commitEdit('history.revert', request));
  await sleep(COOLDOWN_MS);
}

function Item({ item, id }: { item: HistoryItem; id: string | undefined }): ReactNode {
  const { batch, who, at, how, text, isReversal, isDeletion, size, undone, warnings, entries } = item;
  const sentences = new Map(
    entries.flatMap(({ occurrence }) => (occurrence ? [[occurrence.id, occurrence.sentence]] : [])),
  );
  const isBusy = useIsMutating({ mutationKey: REVERTING }) > 0;
  const { mutate } = useMutation({ mutationKey: REVERTING, mutationFn: revert, onError: notifyOfError });
  const facts = [
    formatDateTime(at),
    how === 'command line' && say`on the command line`,
    size > Math.max(entries.length, 1) && plural(size, say`1 entry`, say`${size} entries`),
    undone > 0 && (undone === size ? say`undone` : plural(undone, say`1 undone`, say`${undone} undone`)),
  ];
  const button = (restore: boolean): ReactNode => (
    <Button aria-disabled={isBusy} onClick={() => isBusy || mutate({ batch, id, restore })}>
      {restore ? say`Restore` : say`Revert`}
    </Button>
  );
  return (
    <li data-row data-undone={undone === size || undefined} data-minor={isReversal || undefined}>
      <div className="act">
        <p>{text}</p>
        <small>
          <bdi>{who}</bdi> · {joinFacts(facts)}
        </small>
        <Warnings warnings={warnings} />
      </div>
      <div className="affected">
        {[...sentences].map(([occurrence, sentence]) => (
          <Button
            key={occurrence}
            look="bare"
            className="line"
            title={say`Open on the review screen`}
            onClick={() => open(occurrence)}
          >
            <SentenceLine sentence={sentence} />
          </Button>
        ))}
      </div>
      <div className="actions">
        {!isReversal && undone > 0 && undone < size && button(true)}
        {!isReversal && !isDeletion && button(undone === size)}
      </div>
    </li>
  );
}
