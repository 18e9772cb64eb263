import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryItem } from '../../src-main/api/types.ts';
import { useOperation } from '../app/queries.ts';
import { homographsOf, notifyOfError, useApp } from '../app/store.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { openInReview } from '../concordance/acts.ts';
import { call } from '../host/host.ts';
import { moment } from '../i18n/i18n.ts';
import { commit } from '../review/writes.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { describeEntry, isRevertible } from './describe.ts';
import { useHistory } from './store.ts';
import './history.css';

const PAGE = 30;

export function HistoryScreen(): ReactNode {
  const { t } = useTranslation();
  const id = useHistory((state) => state.id) ?? undefined;
  return (
    <Sheet
      title={t(id ? 'commands.sentenceHistory' : 'commands.history')}
      summary={t(id ? 'history.ofSentence' : 'history.summary')}
      tools={
        id && (
          <CommandButton command="history" look="quiet" showsKey>
            {t('history.whole')}
          </CommandButton>
        )
      }
    >
      <Acts key={id} id={id} />
    </Sheet>
  );
}

function Acts({ id }: { id: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const [limit, setLimit] = useState(PAGE);
  return (
    <Answered query={useOperation('history.list', { id, limit: limit + 1 }, { keepsLast: true })}>
      {(items) =>
        items.length === 0 ? (
          <EmptyState icon={History} title={t('history.none')} text={t('history.noneText')}>
            <CommandButton command="back" showsKey>
              {t('app.back')}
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
                <Button onClick={() => setLimit(2 * limit)}>{t('history.earlier')}</Button>
              </p>
            )}
          </Grid>
        )
      }
    </Answered>
  );
}

function open(id: string): void {
  call('review.occurrences', { ids: [id] }).then(([found]) => found && openInReview(found), notifyOfError);
}

function Item({ item, id }: { item: HistoryItem; id: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const homographs = useApp(homographsOf);
  const { batch, who, at, how, size, undone, entries } = item;
  const descriptions = entries.map((entry) =>
    describeEntry(entry, homographs.find(({ form }) => form === entry.homograph)?.analyses ?? []),
  );
  const sentences = new Map(
    entries.flatMap(({ occurrence }) => (occurrence ? [[occurrence.id, occurrence.sentence]] : [])),
  );
  const canRevert = isRevertible(item);
  const revert = (restore: boolean): void =>
    void commit('history.revert', { batch, id, restore }).catch(notifyOfError);
  return (
    <li data-row data-undone={undone === size || undefined} data-minor={!canRevert || undefined}>
      <div className="act">
        <p>{[...new Set(descriptions)].join(' · ')}</p>
        <small>
          <bdi>{who}</bdi> · {moment(at)}
          {how === 'command line' && ` · ${t('history.commandLine')}`}
          {size > entries.length && ` · ${t('history.size', { count: size })}`}
          {undone > 0 &&
            ` · ${undone === size ? t('history.undone') : t('history.partlyUndone', { count: undone })}`}
        </small>
      </div>
      <div className="concerned">
        {[...sentences].map(([occurrence, sentence]) => (
          <Button
            key={occurrence}
            look="bare"
            className="line"
            title={t('commands.openLine')}
            onClick={() => open(occurrence)}
          >
            <SentenceLine sentence={sentence} />
          </Button>
        ))}
      </div>
      <div className="actions">
        {canRevert && undone > 0 && undone < size && (
          <Button onClick={() => revert(true)}>{t('history.restore')}</Button>
        )}
        {canRevert && (
          <Button onClick={() => revert(undone === size)}>
            {t(undone === size ? 'history.restore' : 'history.revert')}
          </Button>
        )}
      </div>
    </li>
  );
}
