import type { ReactNode } from 'react';
import type { MiningMethod, TextMatch } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { splitPath } from '../host/pick.ts';
import { Path } from '../ui/Path.tsx';
import { SentenceLine } from '../ui/Sentence.tsx';
import { say } from '../i18n/say.ts';

export const METHOD_NAMES: Record<MiningMethod, () => string> = {
  diacritizer: () => say`Diacritizer`,
  telltale: () => say`Telltale spellings`,
  classifier: () => say`Classifier`,
};

const LINES = 10;

/** The first few sentences found, so that the expert can see at a glance whether the text was read well. */
export function FoundLines({ homograph, only }: { homograph: string; only: 'sampled' | 'mined' }): ReactNode {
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
