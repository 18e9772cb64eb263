import type { ReactNode } from 'react';
import type { MiningMethod, TextMatch } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { splitPath } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { openScope } from '../state/queue.ts';
import { notifyOfError } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Path } from '../ui/Path.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';

export const METHOD_NAMES: Record<MiningMethod, () => string> = {
  diacritizer: () => say`Diacritizer`,
  telltale: () => say`Telltale spellings`,
  classifier: () => say`Classifier`,
};

const LINES = 10;
const MOST_QUEUED = 500;

interface Props {
  homograph: string;
  only: 'sampled' | 'mined';
}

/** The first few sentences found, so that the expert can see at a glance whether the text was read well. */
export function FoundLines({ homograph, only }: Props): ReactNode {
  const { data = [] } = useOperation('mining.finds', { homograph, only, limit: LINES });
  const describeMethod = ({ method, spelling }: TextMatch): string[] => {
    if (method === 'sample') return [];
    return [spelling ? say`Spelled ${spelling}` : METHOD_NAMES[method]()];
  };
  return (
    <ul className="found-lines" aria-label={say`The first sentences`}>
      {data.map(({ id, sentence, finds }) => (
        <li key={id}>
          <SentenceLine sentence={sentence} />
          <small title={finds[0]?.document}>
            {only === 'mined' ? (
              finds.flatMap(describeMethod).join(' · ')
            ) : (
              <Path path={splitPath(finds[0]?.document ?? '').name} />
            )}
          </small>
        </li>
      ))}
    </ul>
  );
}

/** Opens the queue with the sentences found first, in the order of their arrival. */
export function LabelButton({ homograph, only }: Props): ReactNode {
  async function open(): Promise<void> {
    const found = await call('mining.finds', { homograph, only, isOpen: true, limit: MOST_QUEUED });
    const ids = found.map(({ id }) => id);
    const occurrences = ids.length > 0 ? await call('review.occurrences', { ids }) : [];
    openScope({ homograph, filter: 'disputed' }, occurrences);
  }
  return (
    <Button onClick={() => void open().catch(notifyOfError)}>
      {only === 'sampled' ? say`Label the sample` : say`Label the candidates`}
    </Button>
  );
}
