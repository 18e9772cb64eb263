import type { ReactNode } from 'react';
import type { ParseExample, HomographParses, ParserRun } from '../../src-main/api/types.ts';
import { splitPath } from '../host/pick.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { SentenceText } from '../ui/Sentence.tsx';

const EXAMPLES = 40;

function SentenceList({ count, items }: { count: number; items: ReactNode[] }): ReactNode {
  return (
    <>
      <p className="muted">{say`Showing ${items.length} of ${count}`}</p>
      <ul className="parse-sentences" tabIndex={0} aria-label={say`Sentences`}>
        {items}
      </ul>
    </>
  );
}

interface Props {
  homograph: string;
  title: string;
  pick: (all: HomographParses) => { count: number; examples: ParseExample[] } | undefined;
}

export function ExamplesDialog({ homograph, title, pick }: Props): ReactNode {
  return (
    <Dialog title={title} layout="wide">
      <OperationResult name="parses.list" input={{ homograph, examples: EXAMPLES }}>
        {(all) => {
          const { count = 0, examples = [] } = pick(all) ?? {};
          const items = examples.map(({ id, sentence }) => (
            <li key={id}>
              <SentenceText sentence={sentence} />
            </li>
          ));
          return <SentenceList count={count} items={items} />;
        }}
      </OperationResult>
    </Dialog>
  );
}

export function StraysDialog({ run: { source, strayCount, strays } }: { run: ParserRun }): ReactNode {
  const items = strays.map(({ file, line, text }, index) => (
    <li key={index}>
      <small>
        <bdi>{splitPath(file).name + (line === null ? '' : `:${line}`)}</bdi>
      </small>
      <p className="hebrew sentence" lang="he" dir="rtl">
        {text}
      </p>
    </li>
  ));
  return (
    <Dialog title={say`In the output of ${formatSourceName(source)}, and not in the corpus`} layout="wide">
      <SentenceList count={strayCount} items={items} />
    </Dialog>
  );
}
