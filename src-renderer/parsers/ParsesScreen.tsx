import { Check, Network } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { ParserOverview } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { useHomographView } from '../state/homographs.ts';
import { openDialog, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import { StraysDialog } from './dialogs.tsx';
import { scheduleRevote } from './mapping.ts';
import { ParseList } from './ParseList.tsx';
import './parses.css';

export function ParsesScreen(): ReactNode {
  return (
    <Page
      title={say`Parsers`}
      summary={say`Say once which analysis each parse means. It holds for every parser and every later import.`}
      tools={<CommandButton command="evaluation" look="quiet" />}
    >
      <OperationResult name="parses.overview" input={{}}>
        {(overview) =>
          overview.homographs.length > 0 ? (
            <Parsers {...overview} />
          ) : (
            <EmptyState
              icon={Network}
              title={say`No parser has voted yet`}
              text={say`Export the sentences as a parser’s input, run the parser, and import its output: CoNLL-U, YAP’s or DictaBERT’s.`}
            >
              <CommandButton command="export" showsKey />
              <CommandButton command="import" look="primary" showsKey />
            </EmptyState>
          )
        }
      </OperationResult>
    </Page>
  );
}

function Parsers({ parsers, homographs, isStale }: ParserOverview): ReactNode {
  const asked = useApp((state) => state.word);
  const shown =
    homographs.find(({ homograph }) => homograph === asked) ??
    homographs.find(({ waiting }) => waiting > 0) ??
    homographs[0];
  const word = shown?.homograph ?? null;
  // Pins the word, so that the screen does not jump to another once its last parse is mapped.
  useEffect(() => useApp.setState({ word }), [word]);
  useEffect(() => {
    if (isStale) scheduleRevote();
  }, [isStale]);
  const homograph = useHomographView(word);
  return (
    <Grid name="parses">
      <ul className="parsers" data-row>
        {parsers.map((parser) => (
          <li key={parser.source}>
            <b>
              <bdi>{parser.source}</bdi>
            </b>
            <span>
              {say`Votes: ${parser.voted} · Sentences waiting for a mapping: ${parser.waiting} · Unaligned: ${parser.unaligned}`}
            </span>
            {parser.strayCount > 0 && (
              <Button look="link" onClick={() => openDialog(<StraysDialog run={parser} />)}>
                {say`Not of this corpus: ${parser.strayCount}`}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div className="parsed-words" role="group" aria-label={say`Words, with the parses that wait`} data-row>
        {homographs.map(({ homograph, waiting }) => (
          <Button
            key={homograph}
            look="quiet"
            aria-pressed={homograph === word}
            onClick={() => useApp.setState({ word: homograph })}
          >
            <Word>{homograph}</Word>
            {waiting > 0 ? (
              <small>{formatNumber(waiting)}</small>
            ) : (
              <Check role="img" aria-label={say`Nothing waits`} />
            )}
          </Button>
        ))}
        <CommandButton command="nextWaiting" look="quiet" showsKey />
      </div>
      <p className="hint">{say`A digit maps the parse, and with Shift also those that differ from it only in gender, number or person. Backspace forgets a mapping. Go by what the parse says, even where the labels show that the parser is wrong.`}</p>
      {homograph && <ParseList key={homograph.form} homograph={homograph} />}
    </Grid>
  );
}
