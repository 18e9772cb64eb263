import { Check, Network } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ParserOverview } from '../../src-main/api/types.ts';
import { number } from '../i18n/i18n.ts';
import { useOperation } from '../state/queries.ts';
import { homographOf, openDialog, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { StraysDialog } from './dialogs.tsx';
import { catchUpVotes } from './mapping.ts';
import { ParseList } from './ParseList.tsx';
import './parses.css';

export function ParsesScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet
      title={t('commands.parses')}
      summary={t('parses.summary')}
      tools={<CommandButton command="evaluation" look="quiet" />}
    >
      <Answered query={useOperation('parses.overview', {})}>
        {(overview) =>
          overview.homographs.length > 0 ? (
            <Parsers {...overview} />
          ) : (
            <EmptyState icon={Network} title={t('parses.none')} text={t('parses.noneText')}>
              <CommandButton command="export" showsKey />
              <CommandButton command="import" look="primary" showsKey />
            </EmptyState>
          )
        }
      </Answered>
    </Sheet>
  );
}

function Parsers({ parsers, homographs, isStale }: ParserOverview): ReactNode {
  const { t } = useTranslation();
  const asked = useApp((state) => state.word);
  const shown =
    homographs.find(({ homograph }) => homograph === asked) ??
    homographs.find(({ waiting }) => waiting > 0) ??
    homographs[0];
  const word = shown?.homograph ?? null;
  // It must stay the word once nothing of it waits.
  useEffect(() => useApp.setState({ word }), [word]);
  useEffect(() => {
    if (isStale) catchUpVotes();
  }, [isStale]);
  const homograph = useApp((state) => homographOf(state, word));
  return (
    <Grid name="parses">
      <ul className="parsers" data-row>
        {parsers.map((parser) => (
          <li key={parser.source}>
            <b>
              <bdi>{parser.source}</bdi>
            </b>
            <span>
              {t('parses.standing', {
                voted: parser.voted,
                waiting: parser.waiting,
                unaligned: parser.unaligned,
              })}
            </span>
            {parser.strayCount > 0 && (
              <Button look="bare" className="link" onClick={() => openDialog(<StraysDialog run={parser} />)}>
                {t('parses.strays', { strays: parser.strayCount })}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div className="parsed-words" role="group" aria-label={t('parses.words')} data-row>
        {homographs.map(({ homograph, waiting }) => (
          <Button
            key={homograph}
            look="quiet"
            aria-pressed={homograph === word}
            onClick={() => useApp.setState({ word: homograph })}
          >
            <Word>{homograph}</Word>
            {waiting > 0 ? (
              <small>{number(waiting)}</small>
            ) : (
              <Check role="img" aria-label={t('parses.done')} />
            )}
          </Button>
        ))}
        <CommandButton command="nextWaiting" look="quiet" showsKey />
      </div>
      <p className="hint">{t('parses.keys')}</p>
      {homograph && <ParseList key={homograph.form} homograph={homograph} />}
    </Grid>
  );
}
